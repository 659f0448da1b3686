/** A controller that replaces outdated nodes by itself, in virtual time: it launches a successor, and then drains. */
import { isMovable } from '../../src/model/cluster.js'

const LOOK_MILLISECONDS = 10_000

/**
 * Gives a delegated provider for the rollout's group. With `paced` it spares the nodes that are held.
 * `begun` has each node that it has begun on, with the time. `ignores` are nodes that it never begins on.
 */
export function virtualController({ clock, cluster, group, seconds }, { width = 1, paced = true, ignores = [] } = {}) {
  const held = new Set()
  const leaving = new Set()
  const controller = { width, held, begun: [], requestedAt: undefined }
  const outdated = () => group.machines.flatMap(({ id, outdated: isOld }) => (isOld ? id : []))
  const podsOn = (id) => [...cluster.pods.values()].filter((pod) => pod.node === id && isMovable(pod))

  async function replace(id) {
    leaving.add(id)
    controller.begun.push({ node: id, at: seconds() })
    await cluster.updateNode(id, () => ({ taints: [{ key: 'disrupted', effect: 'NoSchedule' }] }))
    await group.scaleUp(1)
    const successor = group.machines.at(-1).id
    while (!cluster.nodes.has(successor)) await clock.sleep(1000)
    while (podsOn(id).length > 0) {
      for (const pod of podsOn(id)) await cluster.evict(pod)
      await clock.sleep(1000)
    }
    await group.terminate({ id }, true)
    leaving.delete(id)
  }

  function look() {
    const next = outdated().find((id) => !held.has(id) && !leaving.has(id) && !ignores.includes(id))
    if (next && leaving.size < controller.width) void replace(next)
    if (outdated().length > 0) clock.after(LOOK_MILLISECONDS, look)
  }

  const pool = {
    view: async () => ({
      machines: group.machines.map((machine) => ({ ...machine, leaving: false, abandoned: false })),
      allowedDisruptions: controller.width,
      allowedWithoutSchedules: width,
      isReverted: false,
      waitingFor: 'the controller'
    }),
    isHeld: ({ name }) => held.has(name),
    setHeld: async (name, isHeld) => void held[isHeld ? 'add' : 'delete'](name),
    isLeaving: ({ name }) => leaving.has(name),
    wouldRefuse: () => false
  }
  controller.delegate = {
    pacing: paced ? { poolOf: () => pool } : undefined,
    async request() {
      for (const id of paced ? outdated() : []) held.add(id)
      if (controller.requestedAt === undefined) clock.after(LOOK_MILLISECONDS, look)
      controller.requestedAt ??= seconds()
    },
    advance: async () => ({
      nodes: group.machines.map(({ id }) => id),
      waitingFor: outdated().some((id) => !held.has(id)) ? 'the controller' : undefined
    })
  }
  return controller
}
