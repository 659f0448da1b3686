/** Ending a roll as well spread as it began, by moving a few pods once more. */
import { isClosed } from '../../model/budgets.js'
import type { Node, Pod } from '../../model/cluster.js'
import { isSchedulable } from '../../model/scheduling.js'
import { isReplacedAtOnce, ownerKey } from '../../model/workloads.js'
import { indexBy, sum } from '../../util/collections.js'
import type { ClusterIndex } from './cluster-index.js'
import { DisruptionAllowance } from './disruption-allowance.js'
import { isSlowToStop } from './drain-queue.js'
import { type Extent, Placements } from './placements.js'
import type { Move, RollState, Spread } from './state.js'

/** A node's load, as multiples of the group's mean. */
export const BAND = { low: 0.6, high: 1.3 }
/** One decision tries no more pods than this, so that it costs the same in any cluster. */
const MOST_TRIALS = 600
/** The share of a group's pods that may be moved for the spread. It can take over half, if few nodes got them all. */
const MOST_MOVED = 2 / 3
const ROUNDING = 1e-9

const nodesOf = ({ members }: RollState): Node[] => members.flatMap(({ node }) => node ?? [])

/** The spread as it is. A group that begins outside the band is held only to what it began with. */
export function spreadOf(state: RollState, index: ClusterIndex): Spread {
  const placements = new Placements(state, index, [])
  const nodes = nodesOf(state)
  const loads = nodes.map((node) => placements.loadOn(node))
  const samples = indexBy(
    nodes.flatMap((node) => index.drainablePods(node)),
    ownerKey
  )
  return {
    band: [Math.min(BAND.low, ...loads), Math.max(BAND.high, ...loads)],
    workloads: new Map([...samples].map(([key, pod]) => [key, placements.extentOf(pod)])),
    moved: []
  }
}

/** Every pod has left the old nodes and has a new one, so what is uneven now would stay so. */
function isSpreadFinal(state: RollState, index: ClusterIndex): boolean {
  const { members, desired, surge, displaced, tracker } = state
  const isPlaced = ({ sample }: (typeof displaced)[number]) => index.remainingPods(sample).every((pod) => pod.node)
  return (
    members.filter((member) => !member.old && member.ready).length === desired - surge &&
    members.every(({ old, stage, node }) => !old || (stage !== 'serving' && index.notYetEvicted(node).length === 0)) &&
    displaced.every((each) => isPlaced(each) && tracker.pendingReplacements(each, index) <= 0)
  )
}

/** The evictions that mend the spread. With `atOnce`, only those that budgets allow right now. */
export function evenOut(state: RollState, index: ClusterIndex, atOnce = true): Move[] {
  const { spread } = state.policy
  const old = state.members.filter((member) => member.old)
  if (!spread || !state.proven || state.halted || old.length > state.quota) return []
  // Until then, the pods that are yet to come will fill the emptiest nodes. An overfilled node can be relieved sooner.
  const isFinal = isSpreadFinal(state, index)
  const { drainAhead, maxSurge } = state.policy
  const mayHaveOverfilled = drainAhead === 'auto' && state.members.length - state.surge > 3 * maxSurge
  if (!isFinal && !(mayHaveOverfilled && old.length <= maxSurge)) return []
  if (state.recovering.some(({ guarded }) => !guarded.operator)) return []
  const { band, workloads, moved } = spread
  const nodes = state.members.flatMap(({ old, node }) => (!old && node && isSchedulable(node) ? node : []))
  const targets = state.cluster.nodes.filter((node) => isSchedulable(node) && !state.softTainted.has(node.name))
  const placements = new Placements(state, index, targets)
  const allowance = new DisruptionAllowance(state, index)

  const outside = (load: number) => Math.max(0, isFinal ? band[0] - load : 0, load - band[1])
  const unevenness = () => sum(nodes.map((node) => outside(placements.loadOn(node))))
  /** How many nodes and zones the workload has lost. */
  const lost = (pod: Pod, { nodes, zones }: Extent) => {
    const began = workloads.get(ownerKey(pod))
    const replicas = index.remainingPods(pod).length
    const short = (before = 0, now: number) => Math.max(0, Math.min(before, replicas) - now)
    return short(began?.nodes, nodes) + short(began?.zones, zones)
  }

  const tried = new Set(moved.map(({ pod }) => pod.uid))
  // The scheduler has put a replacement back where we took the pod from, so it goes by rules that we do not know.
  const cameBack = ({ pod, siblings }: Spread['moved'][number]) => {
    const remaining = index.remainingPods(pod)
    // If a drain has moved a sibling since, the newcomer may be that one's replacement.
    const wasDrained = (uid: string) => !tried.has(uid) && !remaining.some((other) => other.uid === uid)
    return !siblings.some(wasDrained) && remaining.some(({ node, uid }) => node === pod.node && !siblings.includes(uid))
  }
  // Only a workload's last move is judged, as a later one's replacement may have taken an earlier one's place.
  const lastMoves = [...indexBy(moved, ({ pod }) => ownerKey(pod)).values()]
  const unpredictable = new Set(lastMoves.filter(cameBack).map(({ pod }) => ownerKey(pod)))
  const most = MOST_MOVED * sum(nodes.map((node) => index.drainablePods(node).length))

  const moves: Move[] = []
  const candidates = new Map(
    nodes.flatMap((node) =>
      index
        .notYetEvicted(node)
        .filter((pod) => !tried.has(pod.uid) && !unpredictable.has(ownerKey(pod)) && movesHarmlessly(pod, state, index))
        .map((pod) => [pod, node] as const)
    )
  )
  const samples = indexBy(candidates.keys(), ownerKey)
  let trials = 0
  /** Tries the move, and keeps it if `accepts` agrees to how many nodes and zones its workload regains by it. */
  const attempt = (pod: Pod, accepts: (regained: number) => boolean) => {
    const before = lost(pod, placements.extentOf(pod))
    return trials++ < MOST_TRIALS && placements.tryMove(pod, ({ extent }) => accepts(before - lost(pod, extent)))
  }
  while (moved.length + moves.length < most) {
    const uneven = unevenness()
    const isNarrowed = new Map([...samples].map(([key, pod]) => [key, lost(pod, placements.extentOf(pod)) > 0]))
    const mayHelp = (pod: Pod) =>
      (uneven > ROUNDING && placements.loadOn(candidates.get(pod)) > band[isFinal ? 0 : 1]) ||
      isNarrowed.get(ownerKey(pod))
    const helps = (regained: number) => regained > 0 || (regained === 0 && unevenness() < uneven - ROUNDING)
    // A pod beside its sibling comes first, since one move may then mend both.
    const rankOf = (pod: Pod) => placements.loadOn(candidates.get(pod)) + (isNarrowed.get(ownerKey(pod)) ? 100 : 0)
    const likely = [...candidates.keys()].filter(mayHelp).sort((a, b) => rankOf(b) - rankOf(a))
    const wouldHelp = (pod: Pod) => {
      let does = false
      attempt(pod, (regained) => {
        does = helps(regained)
        return false
      })
      return does
    }
    // With a few pods on each node, one may have to make way before another's move helps.
    const makesWay = (pod: Pod) =>
      attempt(
        pod,
        (regained) =>
          regained === 0 &&
          unevenness() <= uneven + ROUNDING &&
          likely.some((other) => other !== pod && wouldHelp(other))
      )
    const allowed = likely.filter((each) => !atOnce || allowance.allows(each))
    const isStuck = () => isFinal && moves.length === 0 && state.displaced.length === 0 && !likely.some(wouldHelp)
    const pod = allowed.find((each) => attempt(each, helps)) ?? (isStuck() ? allowed.find(makesWay) : undefined)
    if (!pod) break
    candidates.delete(pod)
    allowance.spend(pod)
    moves.push({ type: 'evict', pod })
  }
  return moves
}

/** The moves that take a pod off a node that stays, which is done only for the spread's sake. */
export function movesForSpread(moves: Move[], { members }: RollState, index: ClusterIndex): Spread['moved'] {
  const staying = new Set(members.flatMap(({ old, node }) => (old ? [] : (node?.name ?? []))))
  return moves
    .filter((move) => 'pod' in move)
    .filter(({ pod }) => staying.has(pod.node ?? ''))
    .map(({ pod }) => ({ pod, siblings: index.siblingsOf(pod).map(({ uid }) => uid) }))
}

/** It keeps nothing on its node, and its workload serves on without it. */
export function movesHarmlessly(pod: Pod, { tracker }: RollState, index: ClusterIndex): boolean {
  return (
    pod.ready &&
    isReplacedAtOnce(pod) &&
    index.readyCount(pod) > 1 &&
    pod.claims.length === 0 &&
    // The plan has warned of local data only where the roll moves the pod anyway.
    (pod.localStorage.length === 0 || tracker.arrivedDuringRoll(pod)) &&
    index.budgetsOf(pod).length <= 1 &&
    !isSlowToStop(pod) &&
    !index.isWork(pod) &&
    !index.guardedOf(pod) &&
    !index.budgetsOf(pod).some(isClosed)
  )
}
