import fc from 'fast-check'
import { DEFAULT_ROLLOUT } from '../../src/model/declaration.js'
import { Failure, Stuck } from '../../src/model/errors.js'
import { isHandingOver } from '../../src/model/handover.js'
import { withSimulation } from '../../src/plan/simulation.js'
import { policyOf } from '../../src/rolling-update/decide/state.js'
import { mindsZones } from '../../src/rolling-update/decide/zones.js'
import { groupState, pod as podOf, snapshot } from '../support/cluster.js'
import { declaration, group as groupOf } from '../support/declaration.js'
import { planFor } from '../support/plans.js'
import { scaled } from '../support/sample.js'
import {
  anyRoll,
  clusterOf,
  hold,
  onRequest,
  reclaim,
  rolls,
  simulationOf,
  spreadOf,
  updatePod
} from '../support/simulation.js'

const TOOK_NEW = 'a new machine was taken'

/** A roll that ends with stuck nodes gives back its surge while those are still outdated. */
async function judge(simulation, settings, faults, around = {}) {
  const error = await simulation.roll({ ...DEFAULT_ROLLOUT, ...settings }, around).catch((thrown) => thrown)
  if (error && !(error instanceof Failure)) throw error
  expect(faults.flat().filter((fault) => fault !== TOOK_NEW || !(error instanceof Stuck))).toEqual([])
  return !error
}

const isUp = (pod) => pod.ready && !pod.terminating

/** Judges each request from the simulated cluster alone, before it is carried out. */
function faultOf({ type, node, pod, count }, { cluster, group }, policy, start, lost = new Set()) {
  const size = start.nodes.length
  const pods = [...cluster.pods.values()]
  const serving = [...cluster.nodes.values()].filter(({ ready, cordoned }) => ready && !cordoned).length
  if (type === 'scale-up' && group.machines.length + count > size + policy.maxSurge) return 'too much surge'
  if (type === 'cordon' && serving - 1 < size - policy.maxUnavailable) return 'too few nodes serving'
  if (['release', 'terminate', 'upgrade'].includes(type)) {
    const machine = group.machines.find(({ id }) => id === node)
    if (!machine) return undefined
    if (cluster.nodes.get(node)?.cordoned === false) return 'not cordoned'
    if (pods.some((each) => each.node === node)) return 'not drained'
    // Once the old ones are gone, one that is too many in its zone may go.
    if (!machine.outdated && group.machines.some(({ outdated }) => outdated)) return TOOK_NEW
  }
  if (type === 'evict' && pod.ready && !lost.has(pod.node)) return faultOfEviction(pod, pods, policy, start, lost)
  return undefined
}

const evictedIn = new WeakMap()

/** `lost` are the nodes whose machines the cloud has shown as gone for more than a second. */
function faultOfEviction(pod, pods, policy, start, lost) {
  const taken = evictedIn.get(start) ?? evictedIn.set(start, []).get(start)
  const limit = start.budgets.find((budget) => budget.name === pod.labels.app)?.maxUnavailable
  const replicas = start.pods.filter(({ owner }) => owner === pod.owner).length
  const own = pods.filter((other) => other.owner === pod.owner)
  const up = own.filter((other) => isUp(other) && !lost.has(other.node))
  const mostDown = typeof limit === 'number' ? limit : Math.ceil(replicas / 4)
  // With `maxUnavailable`, a user accepts that the pods of one node, with no budget, wait for it together.
  const waived =
    !limit && policy.maxUnavailable > 0
      ? taken.filter((other) => other.owner === pod.owner && other.node === pod.node).length
      : 0
  if (!taken.some(({ uid }) => uid === pod.uid)) taken.push(pod)
  if (up.length + waived - 1 < replicas - mostDown) return limit ? 'a budget was broken' : 'too few were left'
  const isOrdered = start.workloads.find(({ name }) => name === pod.labels.app)?.ordered
  const lower = (some) => some.filter(({ owner, name }) => owner === pod.owner && name < pod.name).length
  return isOrdered && lower(up) < lower(start.pods) ? 'it would not come back' : undefined
}

function simulate({ inPlace, times, canTargetZone, ...shape }) {
  const start = clusterOf(shape)
  let turn = 0
  const time = () => times[turn++ % times.length]
  return { start, simulation: simulationOf(start, { boot: time, start: time, stop: time, inPlace, canTargetZone }) }
}

/**
 * Whether the pods might not fit while a machine is away: mixed sizes may not pack again into nodes this full, and
 * with no surge a zone may have no other node. The rolling update then stops, rather than break a budget.
 */
function isTight({ nodes, pods, claims }, { maxSurge }) {
  const requested = pods.reduce((cpu, pod) => cpu + pod.requests.cpu, 0)
  if (maxSurge > 0) return requested > 0.6 * 8000 * nodes.length
  return requested > 0.6 * 8000 * (nodes.length - 1) || claims.length > 0 || pods.some(mindsZones)
}

test('surge, unavailability and budgets hold at every step, and the roll ends with everything up', async () => {
  let judged = 0
  await fc.assert(
    fc.asyncProperty(anyRoll, async (input) => {
      const { start, simulation } = simulate(input)
      const { cluster, group } = simulation
      const policy = policyOf({ ...DEFAULT_ROLLOUT, ...input.settings }, input.size, input.inPlace)
      const faults = []
      onRequest(simulation, (request) => faults.push(faultOf(request, simulation, policy, start) ?? []))
      const ended = await judge(simulation, input.settings, faults)
      if (!ended && isTight(start, policy)) return
      judged++
      expect({
        ended,
        outdated: group.machines.filter((machine) => machine.outdated),
        machines: group.machines.length,
        podsUp: [...cluster.pods.values()].filter(isUp).length,
        marked: [...cluster.nodes.values()].filter((node) => node.cordoned || node.taints.length > 0)
      }).toEqual({ ended: true, outdated: [], machines: input.size, podsUp: start.pods.length, marked: [] })
    }),
    { seed: 20261225, numRuns: scaled(3000) }
  )
  expect(judged).toBeGreaterThan(scaled(2800))
})

test('with no unavailability allowed, no pod is ever left without a node', async () => {
  await fc.assert(
    fc.asyncProperty(anyRoll, async ({ settings, ...input }) => {
      const { simulation } = simulate({ ...input, inPlace: false })
      const { cluster, clock } = simulation
      // Every event falls on a whole second, so this sees the cluster after each, once the scheduler has had its turn.
      const pending = []
      const check = () => {
        const pods = [...cluster.pods.values()]
        const waitsForPredecessor = (pod) => pods.some((other) => other.terminating && other.owner === pod.owner)
        pending.push(...pods.filter((pod) => !pod.node && !waitsForPredecessor(pod)))
      }
      const notify = cluster.changes.notify
      cluster.changes.notify = () => {
        clock.after(500, check)
        notify()
      }
      await rolls(simulation, { ...settings, maxSurge: settings.maxSurge || 1, maxUnavailable: 0 })
      check()
      expect(pending).toEqual([])
    }),
    { seed: 7, numRuns: scaled(500) }
  )
})

const anyTrouble = fc.record({
  kind: fc.constantFrom('crash', 'crash', 'reclaim', 'cordon', 'uncordon', 'job'),
  at: fc.integer({ min: 0, max: 150 }),
  seconds: fc.integer({ min: 5, max: 200 }),
  which: fc.nat(40)
})

/** Each lasts for `seconds`. */
const TROUBLES = {
  crash(simulation, { which, seconds }) {
    const up = [...simulation.cluster.pods.values()].filter(isUp)
    const isIt = ({ uid }) => uid === up[which % up.length]?.uid
    updatePod(simulation, isIt, { ready: false, trouble: 'CrashLoopBackOff' })
    simulation.clock.after(seconds * 1000, () => updatePod(simulation, isIt, { ready: true, trouble: undefined }))
  },
  reclaim(simulation, { seconds, node }, { lost }) {
    if (simulation.group.pool.kind === 'in-place') return
    reclaim(simulation, node, seconds)
    simulation.clock.after(1001, () => lost.add(node))
  },
  cordon({ cluster, clock }, { seconds, node }) {
    if (cluster.nodes.get(node).cordoned) return
    cluster.updateNode(node, () => ({ cordoned: true }))
    clock.after(seconds * 1000, () => cluster.updateNode(node, () => ({ cordoned: false })))
  },
  uncordon: ({ cluster }, { node }) => cluster.updateNode(node, () => ({ cordoned: false })),
  job({ cluster, clock }, { seconds, node, which, at }) {
    if (cluster.nodes.get(node).cordoned) return
    const job = podOf({ name: `job-${which}x${at}`, ownerKind: 'Job', node, requests: { cpu: 0 } })
    cluster.putPod(job)
    clock.after(seconds * 1000, () => cluster.removePod(job.uid))
  }
}

test('whatever fails and whoever meddles, no workload is taken below its limit and no work is cut short', async () => {
  let ended = 0
  await fc.assert(
    fc.asyncProperty(anyRoll, fc.array(anyTrouble, { minLength: 1, maxLength: 5 }), async (input, troubles) => {
      const { start, simulation } = simulate(input)
      const { cluster, group, clock } = simulation
      const policy = policyOf({ ...DEFAULT_ROLLOUT, ...input.settings }, input.size, input.inPlace)
      const lost = new Set()
      for (const trouble of troubles) {
        clock.after(trouble.at * 1000 + 250, () => {
          const nodes = group.machines.filter(({ id }) => cluster.nodes.has(id))
          const node = nodes[trouble.which % nodes.length]?.id
          if (node) TROUBLES[trouble.kind](simulation, { ...trouble, node }, { lost })
        })
      }
      const faults = []
      onRequest(simulation, (request) => {
        if (request.pod?.ownerKind === 'Job' && request.pod.ready && !lost.has(request.pod.node))
          faults.push('work was cut short')
        // Other people's cordons and the cloud's reclaims change how many nodes serve.
        else if (request.type !== 'cordon' && !lost.has(request.node))
          faults.push(faultOf(request, simulation, policy, start, lost) ?? [])
      })
      if (await judge(simulation, input.settings, faults, { resyncSeconds: 10 })) ended++
    }),
    { seed: 20261229, numRuns: scaled(3000, 6) }
  )
  expect(ended).toBeGreaterThan(scaled(2400, 6))
})

test('a stuck or held node stays, keeps every limit, and holds up no other', async () => {
  let judged = 0
  const anyLeft = fc.record({ stuck: fc.nat(7), held: fc.nat(7), heldAt: fc.integer({ min: 0, max: 150 }) })
  await fc.assert(
    fc.asyncProperty(anyRoll, anyLeft, async (input, { heldAt, ...which }) => {
      const { start, simulation } = simulate(input)
      const { cluster, group, clock } = simulation
      const policy = policyOf({ ...DEFAULT_ROLLOUT, ...input.settings }, input.size, input.inPlace)
      const [stuck, held] = [which.stuck, which.held].map((at) => `old-${at % input.size}`)
      const anchor = podOf({ name: 'anchor-0', ownerKind: undefined, node: stuck, requests: { cpu: 0 } })
      cluster.putPod(anchor)
      const evict = cluster.evict.bind(cluster)
      cluster.evict = async (pod) => (pod.uid === anchor.uid ? { refusal: 'No' } : evict(pod))
      let isHeld = false
      clock.after(heldAt * 1000 + 250, () => {
        // A node that is empty already may be past stopping.
        isHeld =
          [...cluster.pods.values()].some(({ node }) => node === held) &&
          group.machines.some(({ id, outdated }) => id === held && outdated)
        if (isHeld) hold(simulation, held)
      })
      const faults = []
      onRequest(simulation, (request) => {
        if (request.pod?.uid === anchor.uid) return
        const node = request.node ?? request.pod?.node
        // The surge that was launched for a node which stays is given back while that is still outdated.
        const fault = isHeld && node === held ? 'a held node was touched' : faultOf(request, simulation, policy, start)
        if (fault && fault !== TOOK_NEW) faults.push(fault)
      })
      const ended = await rolls(simulation, { ...input.settings, drainTimeout: 600 })
      expect(faults).toEqual([])
      expect(ended).toBe(ended && isHeld && held === stuck)
      if (isTight(start, policy)) return
      judged++
      expect({
        outdated: group.machines.flatMap(({ id, outdated }) => (outdated ? id : [])),
        machines: group.machines.length,
        // The run's clean-up ends a handover that was cut short.
        podsUp: [...cluster.pods.values()].filter((pod) => isUp(pod) && !isHandingOver(pod)).length,
        cordoned: [...cluster.nodes.values()].filter((node) => node.cordoned)
      }).toEqual({
        outdated: [...new Set([stuck, ...(isHeld ? [held] : [])])].sort(),
        machines: input.size,
        podsUp: start.pods.length + 1,
        cordoned: []
      })
    }),
    { seed: 20261231, numRuns: scaled(600, 12) }
  )
  expect(judged).toBeGreaterThan(scaled(300, 12))
})

test('whenever the plan is ready and nothing interferes, the roll ends', async () => {
  const verdicts = { ready: 0, blocked: 0 }
  await fc.assert(
    fc.asyncProperty(anyRoll, fc.boolean(), async ({ settings, ...input }, canTargetZone) => {
      const { start, simulation } = simulate({ ...input, canTargetZone: canTargetZone && !input.inPlace })
      const provider = input.inPlace ? 'command' : 'asg'
      const nodes = start.nodes.map(({ name }) => name)
      const taken = snapshot({ ...start, groups: [groupState({ provider, nodes, outdated: nodes, canTargetZone })] })
      const options = input.inPlace ? { command: ['upgrade'] } : {}
      const declared = declaration({ version: '1.32', nodeGroups: [groupOf({ provider, options, rollout: settings })] })
      const { verdict } = await withSimulation(planFor(declared, taken), declared, taken, [])
      verdicts[verdict]++
      if (verdict === 'ready') expect(await rolls(simulation, settings)).toBe(true)
    }),
    { seed: 11, numRuns: scaled(2100, 6) }
  )
  expect(verdicts.ready).toBeGreaterThan(scaled(1500, 6))
  expect(verdicts.blocked).toBeGreaterThan(scaled(30, 6))
})

test('pods that are free to move end as well spread as they began', async () => {
  const anyApps = fc.array(
    fc.record({ replicas: fc.integer({ min: 2, max: 9 }), limit: fc.constantFrom(undefined, { maxUnavailable: 1 }) }),
    { minLength: 5, maxLength: 8 }
  )
  const usual = { drainAhead: 'auto', singleReplica: 'evict', waves: [] }
  const appOf = (replicas) => ({ replicas, limit: replicas === 8 ? { maxUnavailable: 1 } : undefined })
  const drainedOntoRelievedNode = [
    { size: 7, zones: 1, settings: { ...usual, maxSurge: '25%', maxUnavailable: 1 }, times: [18, 1, 3, 3, 1, 11, 2] },
    [2, 2, 4, 6, 8, 7].map((replicas) => ({ replicas }))
  ]
  const crowdedOntoTwoNodes = [
    {
      size: 7,
      zones: 2,
      settings: { ...usual, maxSurge: 1, maxUnavailable: '30%', canary: { count: 1, soak: 10 } },
      times: [1, 1, 1, 2, 1, 2, 1]
    },
    [6, 2, 5, 8, 6, 9].map(appOf)
  ]
  const tookAnothersPlace = [
    { ...crowdedOntoTwoNodes[0], times: [1, 1, 1, 2, 1, 2, 4] },
    [6, 2, 2, 4, 8, 6, 9].map(appOf)
  ]
  await fc.assert(
    fc.asyncProperty(anyRoll, anyApps, async ({ settings, ...input }, apps) => {
      const { start, simulation } = simulate({ ...input, size: Math.max(3, input.size), cpu: 32_000, apps })
      expect(await rolls(simulation, { ...settings, drainAhead: settings.drainAhead && 'auto' })).toBe(true)
      const before = spreadOf(start.nodes, start.pods)
      const after = spreadOf([...simulation.cluster.nodes.values()], [...simulation.cluster.pods.values()])
      const mean = start.pods.length / start.nodes.length
      expect(Math.min(...after.perNode)).toBeGreaterThanOrEqual(Math.min(0.6 * mean, ...before.perNode))
      expect(Math.max(...after.perNode)).toBeLessThanOrEqual(Math.max(1.3 * mean, ...before.perNode))
      const narrowed = after.workloads.filter(
        ({ nodes, zones }, at) => nodes < before.workloads[at].nodes || zones < before.workloads[at].zones
      )
      expect(narrowed).toEqual([])
    }),
    {
      seed: 3,
      numRuns: scaled(450, 6) + 3,
      examples: [drainedOntoRelievedNode, crowdedOntoTwoNodes, tookAnothersPlace]
    }
  )
})
