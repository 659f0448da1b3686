import { type Node, qualifiedName } from '../model/cluster.js'
import { nodesOf } from '../model/groups.js'
import { lacksMetadata } from '../model/metadata.js'
import { NAMES, type PhaseContext, waitUntil } from '../providers/contract/phase-context.js'
import type { DelegatedProvider, GroupStep } from '../providers/contract/roles.js'
import { passHealthGates } from '../rolling-update/execute/health-gates.js'
import { REHEARSAL } from '../rolling-update/execute/rehearsal-gate.js'
import { causedByRoll, shortWorkloads } from '../rolling-update/execute/short-workloads.js'
import { readIndex } from '../rolling-update/execute/spec.js'
import { waitForWorkload } from '../rolling-update/execute/waits.js'
import { indexBy } from '../util/collections.js'
import { code } from '../util/text.js'
import { noteDownPods } from './down-pods.js'
import { startRollEnvironment } from './driven.js'
import { passHealthCheck } from './gates.js'
import type { DrainListener } from './live-cluster.js'
import type { LockedCluster } from './locked-cluster.js'
import { rollPaced } from './paced.js'
import { rehearsePulls, rehearsesPulls } from './rehearsal/pulls.js'

/** Has a group's own controller roll it, and waits until the nodes themselves show that it is done. */
export async function rollDelegated(
  locked: LockedCluster,
  run: PhaseContext,
  provider: DelegatedProvider,
  step: GroupStep
): Promise<void> {
  const { phase, declared } = step
  const { rollout } = declared
  const cluster = locked.startWatching(run.snapshot)
  const env = startRollEnvironment(locked, run)
  // It outlasts a change of the declaration, so that a revert waits for what the failed roll broke.
  const checkpoint = run.checkpoint(`unwell/${step.name}`, NAMES)
  const ofLastRelease = run.checkpoint(`roll/${phase.id}/unwell`, NAMES)
  const resumed = checkpoint.get() ?? ofLastRelease.get()
  const pool = provider.pacing?.poolOf(run, step)
  const isRollback = phase.reason === 'rollback'
  if (!resumed && rehearsesPulls(run, step)) await rehearseOnOldNodes(run, step)
  // A paced group passes its gates before each node, and a change that someone else makes does not wait for ours.
  if (!resumed && !isRollback && !pool && !provider.onlyWaits)
    await passHealthGates(env, rollout, step.state.nodes, 'before')
  const unwellBefore =
    resumed ??
    shortWorkloads(await readIndex(env), new Set(step.state.nodes)).map(({ workload }) => qualifiedName(workload))
  await checkpoint.set(unwellBefore)
  const waitForMovedPods = async (nodes: string[]) => {
    const index = await readIndex(env)
    const [first] = causedByRoll(shortWorkloads(index, new Set(nodes)), unwellBefore, run.declaration.allow)
    return first && waitForWorkload(first.pod, locked, index)
  }
  // After a failed roll, what it broke is known, and is waited for with the moved pods.
  const waitForDownPods = resumed ? undefined : await noteDownPods(env, step)
  await provider.request(run, step)

  const departures = new Departures(run, nodesOf(step, run.snapshot.nodes), locked.options.drains)
  const follow = async (nodes: Node[]) => {
    departures.record(indexBy((await cluster.view(run.signal)).nodes, (node) => node.name))
    for (const node of nodes.filter((candidate) => lacksMetadata(candidate, declared)))
      await cluster.setMetadata(node.name, declared)
  }
  if (pool) await rollPaced(locked, run, step, { pool, unwellBefore, follow })

  const forced = new Set(step.forced.map((node) => node.uid))
  let names: string[] = []
  const nextStep = `Clear what holds it up, or raise ${code('rollout.timeout')}, and run again.`
  await waitUntil(run, { timeout: rollout.timeout, nextStep }, async () => {
    const pause = locked.reasonToWindDown()
    if (pause) throw pause
    const progress = await provider.advance(run, step, (await cluster.view(run.signal)).nodes)
    const all = indexBy((await cluster.view(run.signal)).nodes, (node) => node.name)
    names = progress.nodes
    await follow(names.flatMap((name) => all.get(name) ?? []))
    // While pods that it has moved are still starting, no other group may take more of them away.
    const busy = progress.busy && (await waitForMovedPods(names)) === undefined
    locked.turns.giveWayIfBusy(step, { ...progress, busy }, { canaryPassed: false })
    const isRight = (node: Node | undefined) => node?.ready && node.version === phase.version && !forced.has(node.uid)
    const behind = names.toSorted().find((name) => !isRight(all.get(name)) && !locked.tracker.leftBehind.has(name))
    return progress.waitingFor ?? (behind && waitForReplacement(step, behind, all.get(behind)))
  })

  await waitUntil(
    run,
    { timeout: rollout.readyTimeout, nextStep: 'Find out why their pods do not start, and run again.' },
    () => waitForMovedPods(names)
  )
  await waitForDownPods?.()
  if (!pool && !isRollback) {
    await passHealthGates(env, rollout, names, 'after')
    await passHealthCheck(run, rollout.healthCheck, phase)
  }
  await checkpoint.clear()
  await ofLastRelease.clear()
}

function waitForReplacement({ name: group, phase }: GroupStep, name: string, node: Node | undefined): string {
  const why = node?.ready ? `is still there, on ${node.version ?? 'an unknown version'}` : 'is not Ready'
  return `the nodes of ${code(group)} to be replaced by Ready nodes on ${phase.version}: ${code(name)} ${why}`
}

/** Once asked, the controller drains as soon as it has a new node. So there is no pull on one that comes in time. */
async function rehearseOnOldNodes(run: PhaseContext, step: GroupStep): Promise<void> {
  const { state, phase, forced } = step
  const differing = new Set([...state.outdated, ...forced.map(({ name }) => name)])
  const spared = new Set(phase.leftBehind?.map(({ name }) => name))
  const isLeaving = ({ name, version }: Node) =>
    !spared.has(name) &&
    (phase.nodes + spared.size >= state.nodes.length || version !== phase.version || differing.has(name))
  const nodes = new Set(nodesOf(step, run.snapshot.nodes).flatMap((node) => (isLeaving(node) ? node.name : [])))
  const pods = run.snapshot.pods.filter(({ node = '' }) => nodes.has(node))
  run.progress.waiting(REHEARSAL)
  await rehearsePulls(run, step, pods, { nodes: [], inPlace: false })
  run.progress.waiting(undefined)
}

/** Records each node that the controller replaces or upgrades, timed from when it was first seen cordoned. */
class Departures {
  private readonly left: Map<Node, number | undefined>
  private lastAt: number

  constructor(
    private readonly run: PhaseContext,
    nodes: Node[],
    private readonly drains?: DrainListener
  ) {
    this.lastAt = run.clock.now()
    this.left = new Map(nodes.map((node) => [node, undefined]))
  }

  record(nodes: Map<string, Node>): void {
    const now = this.run.clock.now()
    const { lastAt } = this
    for (const [before, cordonedAt] of this.left) {
      const node = nodes.get(before.name)
      if (node?.uid === before.uid && node.version === before.version) {
        if (node.cordoned) this.left.set(before, cordonedAt ?? now)
        if (node.cordoned && !before.cordoned) this.drains?.cordoned(node.name)
        continue
      }
      const action = node?.uid === before.uid ? 'upgraded' : 'replaced'
      this.run.progress.nodeDone({ name: before.name, seconds: (now - (cordonedAt ?? lastAt)) / 1000, action })
      this.left.delete(before)
      this.lastAt = now
    }
  }
}
