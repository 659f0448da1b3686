import { isMovable, isServing } from '../../model/cluster.js'
import type { Destination } from './capacity-reservations.js'
import type { ClusterIndex } from './cluster-index.js'
import { planDrains } from './drain-plan.js'
import { isAnyStarting } from './eviction-tracker.js'
import { evenOut } from './spread.js'
import type { Member, Move, RollState } from './state.js'
import { owedToZones, scaleUpByZone, wouldUnbalanceZones } from './zones.js'

/** Everything that can be done right now. It is called again whenever anything changes. */
export function next(state: RollState, index: ClusterIndex): Move[] {
  const departures = depart(state, index, false)
  // A terminate changes the group's size, so a scale-up is decided on the next call.
  const launches = departures.some((move) => move.type === 'terminate') ? [] : scaleUp(state)
  const mayDoubleMove = state.policy.maxUnavailable > 0 && state.proven
  const moves = [
    ...launches,
    ...departures,
    ...drain(state, index, mayDoubleMove ? ['staying-nodes', 'any-node'] : ['staying-nodes'])
  ]
  if (!moves.some((move) => 'pod' in move)) moves.push(...evenOut(state, index))
  return moves.length > 0 || !isQuiet(state, index) ? moves : unstick(state, index)
}

/** Nothing under way will make room, so this relaxes the rules one at a time until a move is possible. */
function unstick(state: RollState, index: ClusterIndex): Move[] {
  const { policy } = state
  // No moved pod went to a new node, and no pod is left to prove one with, so stop waiting for proof.
  const departures = depart(state, index, true)
  if (departures.length > 0) return departures
  const roomWillCome = policy.maxUnavailable > 0 || policy.autoscaled
  return drain(state, index, roomWillCome ? ['any-node', 'pending'] : ['any-node'])
}

function drain(state: RollState, index: ClusterIndex, destinations: Destination[]): Move[] {
  for (const destination of destinations) {
    const moves = planDrains(state, index, destination)
    if (moves.length > 0) return moves
  }
  return []
}

const remainingOf = ({ members, quota }: RollState) => Math.min(quota, members.filter((member) => member.old).length)

function scaleUp(state: RollState): Move[] {
  const { policy, members, leftBehind = [] } = state
  const owed = owedToZones(state)
  const count = Math.min(policy.maxSurge, remainingOf(state) + owed) - state.surge
  if (count <= 0 || state.halted) return []
  if (!policy.zones) return [{ type: 'scale-up', count }]
  const staying = leftBehind.map((member) => ({ ...member, old: false }))
  const launches = scaleUpByZone([...members, ...staying], policy.zones, count)
  // A launch with no zone is one more than any zone lacks.
  return owed > 0 ? launches.filter((move) => 'zone' in move && move.zone) : launches
}

/** Releases the drained machines, and terminates the released ones. */
function depart(state: RollState, index: ClusterIndex, isLastResort: boolean): Move[] {
  const { policy } = state
  if (policy.keepOld) return []
  const allowed = isLastResort || state.proven || cannotProve(state)
  const moves: Move[] = []
  const isAnyWaiting = state.displaced.some(({ sample }) =>
    index.remainingPods(sample).some((pod) => !pod.node && pod.trouble)
  )
  // A moved pod may need a machine to be gone: for its replacement's room, or for a volume that is still attached.
  const mayPostpone =
    !isLastResort && !isAnyWaiting && state.displaced.every(({ sample }) => sample.claims.length === 0)
  let { surge } = state
  let remaining = remainingOf(state)
  for (const member of state.members) {
    if (!isDrained(member, index) || (!allowed && member.node)) continue
    if (member.stage === 'draining') moves.push({ type: 'release', member })
    if (member.stage !== 'released') continue
    // Without shrinking, the group launches the replacement at once, but in a zone of its own choosing.
    // A moved pod that has no node may need that very launch. The surge is then removed afterwards.
    const shrink =
      !(isAnyWaiting && !policy.zones && policy.maxSurge > 0) &&
      surge > (policy.zones ? 0 : Math.min(policy.maxSurge, Math.max(0, remaining - 1)))
    if (!shrink && mayPostpone && wouldUnbalanceZones(member, state)) continue
    remaining--
    if (shrink) surge--
    moves.push({ type: 'terminate', member, shrink })
  }
  return moves
}

export const isDrained = (member: Member, index: ClusterIndex): boolean =>
  member.old &&
  member.stage !== 'serving' &&
  member.stage !== 'preparing' &&
  index.drainablePods(member.node).length === 0

/** With no surge, the first new machine can come only after an old one has gone. */
const cannotProve = ({ policy, members, desired }: RollState) =>
  policy.maxSurge === 0 && members.length >= desired && members.every((member) => member.old)

/** A Ready node can still be unable to start a pod, so only a running pod shows that the new image works. */
export function isProven(members: Member[], index: ClusterIndex): boolean {
  const fresh = members.filter((member) => !member.old && member.ready)
  return fresh.some(({ node }) => index.podsOn(node).some((pod) => isMovable(pod) && isServing(pod)))
}

/** No machine is booting or leaving, and no moved pod is stopping or starting. */
export function isQuiet({ members, desired, tracker }: RollState, index: ClusterIndex): boolean {
  const inMotion = (member: Member) =>
    member.joining ||
    member.stage === 'preparing' ||
    member.stage === 'releasing' ||
    (!member.old && !member.ready) ||
    (member.stage === 'draining' && index.drainablePods(member.node).some((pod) => index.isLeaving(pod)))
  return members.length >= desired && !members.some(inMotion) && !isAnyStarting(tracker, index)
}

/** The wave's machines are gone, their replacements serve, and what was moved has recovered. */
export function isDone(state: RollState, index: ClusterIndex): boolean {
  const { members, desired, displaced, policy } = state
  const replaced = policy.keepOld
    ? members.every((member) => !member.old || member.hostsThisRun === true || isDrained(member, index))
    : remainingOf(state) <= 0
  return (
    replaced &&
    members.length >= desired &&
    members.every((member) => member.old || member.ready) &&
    displaced.length === 0 &&
    !state.awaitsAfterNode &&
    !state.recovering.some(({ isDisrupted }) => isDisrupted)
  )
}
