/** Which nodes to hand to a controller that does the draining itself. */
import { isServing } from '../../model/cluster.js'
import type { ClusterIndex } from './cluster-index.js'
import { hasWork, isGuarded, sharesData } from './cordons.js'
import type { Member, RollState } from './state.js'

export interface PacedMember extends Member {
  /** The controller has begun on it. */
  leaving: boolean
  /** The change that launched it has been taken back or replaced. */
  abandoned: boolean
  /** The controller would leave it alone for now. */
  refused: boolean
  /** The user's command has run for it, or an operator has been asked to move off it. */
  committed: boolean
  /** How often it was released for a while and the controller did not begin. */
  timesPassedOver: number
}

export interface PacedState extends RollState {
  members: PacedMember[]
  leftBehind: PacedMember[]
  /** How many nodes the controller takes at once. */
  allowedDisruptions: number
}

/** The nodes whose turn it is, besides those that are leaving. Each is released once its work has finished. */
export function chooseNodes(state: PacedState, index: ClusterIndex): PacedMember[] {
  const { members, allowedDisruptions, quota, proven, halted, displaced } = state
  const leaving = members.filter((member) => member.old && member.leaving)
  // A drained node frees its slot, unless a gate or a command comes between it and the next.
  const draining = leaving.filter(({ node }) => state.policy.gated || index.drainablePods(node).length > 0)
  // Until a new node has run a pod, one node goes at a time, and only once the last has been seen to work out.
  const slots = proven ? allowedDisruptions - draining.length : Math.min(allowedDisruptions, 1) - leaving.length
  const room = halted ? 0 : Math.min(slots, quota - leaving.length)
  const mayAdd = proven || (displaced.length === 0 && members.every((member) => member.old || member.ready))

  const rankOf = (member: PacedMember) => [
    Number(!member.abandoned),
    Number(!member.committed),
    Number(member.refused),
    Number(hasWork(member, state, index)),
    member.timesPassedOver,
    Number(member.stage === 'serving'),
    // An empty node gets no successor, and so proves nothing.
    Number(!proven && index.drainablePods(member.node).length === 0)
  ]
  const candidates = members
    .filter(({ old, node, leaving: hasBegun, hostsThisRun }) => old && node && !hasBegun && !hostsThisRun)
    .filter((member) => member.stage !== 'serving' || (mayAdd && !isGuarded(member, state, index)))
    .map((member) => ({ member, rank: rankOf(member) }))
    .sort((a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0)
  const chosen: PacedMember[] = []
  for (const { member } of candidates) {
    if (chosen.length >= room) break
    if (!sharesData(member, chosen, index)) chosen.push(member)
  }
  return chosen
}

/** A controller takes no node that is down, nor one whose own pods that are down have closed their budget. */
export function isTooBrokenToReplace({ node, ready }: Member, index: ClusterIndex): boolean {
  const closesBudget = index
    .drainablePods(node)
    .some((pod) => !isServing(pod) && index.budgetsOf(pod).some(({ status }) => !status?.disruptionsAllowed))
  return !ready || closesBudget
}
