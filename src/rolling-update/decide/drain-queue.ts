import type { Pod } from '../../model/cluster.js'
import { minBy, sum, tally } from '../../util/collections.js'
import type { ClusterIndex } from './cluster-index.js'
import type { DisruptionAllowance, Limit } from './disruption-allowance.js'
import type { Member, RollState } from './state.js'
import { nextByZone } from './zones.js'

/** Only this many of the most promising machines are compared, so that a choice costs the same in any cluster. */
const SHORTLIST = 32
/** A pod that takes longer than this to stop is evicted early, so that the roll does not end waiting for it. */
const SLOW_STOP_SECONDS = 30
/** Zones take turns. A replacement comes in its machine's zone, and pods crowd the new nodes of a zone that has few. */
const OUT_OF_TURN_ROUNDS = 0.5

interface Waiting {
  member: Member
  pods: Pod[]
  urgency: number
}

export const isSlowToStop = (pod: Pod): boolean =>
  pod.preStopSeconds > SLOW_STOP_SECONDS || pod.graceSeconds > 4 * SLOW_STOP_SECONDS

/** The order in which old machines are drained: next is the one that competes least for budgets with those before. */
export class DrainQueue {
  private readonly waiting: Waiting[]
  private readonly demand = new Map<Limit, number>()
  private readonly spareInZone: Map<string | undefined, number>

  constructor(
    state: RollState,
    private readonly index: ClusterIndex,
    private readonly allowance: DisruptionAllowance
  ) {
    const candidates = state.members.filter(
      (member) => member.old && member.stage === 'serving' && !member.joining && !member.hostsThisRun
    )
    this.waiting = candidates
      .map((member) => {
        const pods = index.notYetEvicted(member.node)
        return { member, pods, urgency: this.urgencyOf(member, pods, state) }
      })
      .sort((a, b) => b.urgency - a.urgency || a.pods.length - b.pods.length)
    this.spareInZone = nextByZone(state)
  }

  /** Adds a draining machine's pods to the demand on their budgets. */
  admit(member: Member): void {
    for (const pod of this.index.notYetEvicted(member.node)) tally(this.demand, this.allowance.limitOf(pod))
  }

  /** Takes the best machine that `accepts` agrees to. */
  take(accepts: (member: Member) => boolean): Member | undefined {
    const spareOf = ({ member }: Waiting) => this.spareInZone.get(member.zone) ?? 0
    const hasSpare = (entry: Waiting) => spareOf(entry) > 0
    const mostSpare = Math.max(...this.spareInZone.values())
    const costOf = (entry: Waiting) =>
      this.roundsFor(entry.pods) + (spareOf(entry) < mostSpare ? OUT_OF_TURN_ROUNDS : 0) - 1000 * entry.urgency
    for (const pool of [this.waiting.filter(hasSpare), this.waiting.filter((entry) => !hasSpare(entry))]) {
      for (let from = 0; from < pool.length; from += SHORTLIST) {
        const costs = new Map(pool.slice(from, from + SHORTLIST).map((entry) => [entry, costOf(entry)]))
        for (let best; (best = minBy(costs, ([, cost]) => cost)?.[0]); costs.delete(best)) {
          if (!accepts(best.member)) continue
          this.waiting.splice(this.waiting.indexOf(best), 1)
          tally(this.spareInZone, best.member.zone, -1)
          this.admit(best.member)
          return best.member
        }
      }
    }
    return undefined
  }

  /** The rounds of evictions that its slowest budget needs, and then the rounds of all its pods together. */
  private roundsFor(pods: Pod[]): number {
    const own = new Map<Limit, number>()
    const rounds = pods.map((pod) => {
      const limit = this.allowance.limitOf(pod)
      tally(own, limit)
      return Math.ceil(((this.demand.get(limit) ?? 0) + (own.get(limit) ?? 0)) / this.allowance.widthOf(pod))
    })
    return Math.max(0, ...rounds) + sum(rounds) / 100
  }

  private urgencyOf(member: Member, pods: Pod[], { policy }: RollState): number {
    const { index, allowance } = this
    if (!member.ready) return 2
    // Work that is past its limit runs on for as long as other nodes can go instead.
    if (pods.some((pod) => index.isWork(pod))) return -3
    // Its drain would hold a slot and wait.
    if (pods.some((pod) => allowance.isShortAlready(pod))) return -2
    if (member.closed || pods.some(isSlowToStop)) return 1
    // A slow pod that is already stopping needs only time, and its machine should not hold a slot meanwhile.
    if (index.drainablePods(member.node).some(isSlowToStop)) return -1
    // Pods with volumes go first, before pods that can run anywhere fill the one zone where they can.
    return policy.zones && pods.some((pod) => pod.claims.length > 0) ? 0.001 : 0
  }
}
