/** Moving pods off the nodes next in line, while their machines' replacements boot. */
import { isClosed } from '../../model/budgets.js'
import type { Pod } from '../../model/cluster.js'
import { ownerKey } from '../../model/workloads.js'
import { groupBy, sum, tally, unique } from '../../util/collections.js'
import type { Step } from './cordons.js'
import type { DisruptionAllowance, Limit } from './disruption-allowance.js'
import { isSlowToStop } from './drain-queue.js'
import { Placements, type Trial } from './placements.js'
import { BAND, movesHarmlessly } from './spread.js'
import type { Member } from './state.js'

/** As multiples of the mean load: what a new node may be filled to, and what is kept for each that is yet to come. */
const FILL_TO = BAND.high + 1e-9
const KEEP_BACK = BAND.low + 0.05
/** The share of a workload's pods that may share a node with a sibling for a while. */
const MOST_DOUBLED_UP = 0.05
/** As multiples of the mean load: how far the new nodes may be overfilled, per surge node, and what is nearly empty. */
const OVERFILL = 0.05
const NEARLY_EMPTY = 0.25

/** Reserves room for them too. With `needsTrialPod`, some pod has to show that the new nodes work. */
export function podsToMoveAhead(step: Step, machinesLeft: number, needsTrialPod: boolean): Pod[] {
  const { state, reservations } = step
  const { drainAhead, maxSurge } = state.policy
  const upcoming = nextInLine(step, Math.min(machinesLeft, drainAhead ? maxSurge : Number(needsTrialPod)))
  const pods =
    drainAhead === 'auto' && !needsTrialPod ? worthMovingAhead(step, upcoming, machinesLeft) : upcoming.flat()
  reservations.reserve(pods)
  return pods
}

/** The pods that could go early, for each of the next machines. */
function nextInLine({ state, index, queue }: Step, machines: number): Pod[][] {
  const mayGoEarly = (pod: Pod) =>
    pod.ready &&
    // It was scheduled to an old node despite our taint, so evicting it early would only repeat that.
    !state.tracker.arrivedDuringRoll(pod) &&
    index.getsReplacement(pod) &&
    !index.isWork(pod) &&
    !index.guardedOf(pod) &&
    (!index.budgetsOf(pod).some(isClosed) || state.policy.handOver)
  const podsOf = ({ node }: Member) => index.notYetEvicted(node).filter(mayGoEarly)
  const upcoming: Pod[][] = []
  while (upcoming.length < machines) {
    const member = queue.take((each) => state.proven || podsOf(each).length > 0)
    if (!member) break
    upcoming.push(podsOf(member))
  }
  return upcoming
}

/** The pods that their budgets could not let go in one round with the rest, those of the slowest budget first. */
function bottlenecksAmong(pods: Pod[], allowance: DisruptionAllowance): Pod[] {
  return [...groupBy(pods, (pod) => allowance.limitOf(pod)).values()]
    .flatMap((peers) => peers.map((pod, at) => ({ pod, rounds: (peers.length - at) / allowance.widthOf(pod) })))
    .filter(({ rounds }) => rounds > 1)
    .sort((a, b) => b.rounds - a.rounds)
    .map(({ pod }) => pod)
}

/**
 * Those that would make a drain wait: the slow to stop, all of the very next machine, the bottlenecks, and the rest of
 * the machines that follow. They get the new nodes' room in that order, and enough must stay for the last ones.
 */
function worthMovingAhead(
  { state, index, allowance, reservations }: Step,
  upcoming: Pod[][],
  machinesLeft: number
): Pod[] {
  const { maxSurge } = state.policy
  // The last machines get no replacement, so nothing waits for their termination.
  const [veryNext = [], ...following] = upcoming.slice(0, Math.max(0, machinesLeft - maxSurge))
  const bottlenecks = new Set(bottlenecksAmong(upcoming.flat(), allowance))
  const wanted = unique([...upcoming.flat().filter(isSlowToStop), ...veryNext, ...bottlenecks, ...following.flat()])
  if (!wanted.some((pod) => allowance.allows(pod))) return []

  const placements = new Placements(state, index, reservations.targets)
  const old = state.members.filter((member) => member.old)
  const draining = old.filter((member) => member.stage !== 'serving')
  for (const pod of draining.flatMap(({ node }) => index.notYetEvicted(node))) placements.tryMove(pod, () => true)
  const waiting = old.filter((member) => member.stage === 'serving')
  const leavesEnough = () =>
    sum(waiting.map(({ node }) => placements.loadOn(node))) >= KEEP_BACK * Math.min(waiting.length, maxSurge)
  const keepsMostSpread = (pod: Pod, { extent }: Trial) => {
    const began = state.policy.spread?.workloads.get(ownerKey(pod))
    const mayLose = index.siblingsOf(pod).length * MOST_DOUBLED_UP
    return began !== undefined && extent.zones >= began.zones && began.nodes - extent.nodes <= mayLose
  }
  // Early in a roll, a pod that a drain would wait for may crowd a node or join a sibling, and move again at the end.
  const mayMoveTwice = (pod: Pod, trial: Trial) =>
    machinesLeft > 2 * maxSurge &&
    movesHarmlessly(pod, state, index) &&
    (placements.loadOn(trial.from) < NEARLY_EMPTY || (bottlenecks.has(pod) && keepsMostSpread(pod, trial)))
  const fits = ({ to, narrows }: Trial) => !narrows && placements.loadOn(to) <= FILL_TO
  const fresh = state.members.flatMap(({ old, ready, node }) => (!old && ready && node ? node : []))
  /** A pod that only waits for its moved siblings keeps its room, or pods that are in no hurry would take it. */
  let keptRoom = 0
  const slack = OVERFILL * maxSurge
  const hasRoom = ({ to }: Trial) =>
    !fresh.includes(to) || sum(fresh.map((node) => FILL_TO - placements.loadOn(node))) + slack >= keptRoom
  const accepts = (pod: Pod) => (trial: Trial) =>
    isSlowToStop(pod) || (hasRoom(trial) && (fits(trial) || mayMoveTwice(pod, trial)) && leavesEnough())

  const chosen = new Map<Limit, number>()
  return wanted.filter((pod) => {
    const limit = allowance.limitOf(pod)
    const isAllowed = allowance.allows(pod) && (chosen.get(limit) ?? 0) < allowance.widthOf(pod)
    const moves = isAllowed && placements.tryMove(pod, accepts(pod))
    if (moves) tally(chosen, limit)
    if (!isAllowed && (chosen.has(limit) || state.tracker.displaced.has(ownerKey(pod))))
      keptRoom += placements.loadOf(pod)
    return moves
  })
}
