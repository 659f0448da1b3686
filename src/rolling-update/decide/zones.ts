import { type Claim, type Pod, qualifiedName } from '../../model/cluster.js'
import { keysOf } from '../../model/selectors.js'
import { countByZone } from '../../model/zones.js'
import { minBy, sum, tally } from '../../util/collections.js'
import type { Member, Move, RollState } from './state.js'

const isReplaceable = (member: Member) => member.old && !member.hostsThisRun

type ZoneCounts = Map<string | undefined, number>

/**
 * How many old machines of each zone may go next. The last ones of a wave get no replacement, so they must come from
 * the fullest zones. Otherwise the group ends uneven, and evening it out takes another machine.
 */
export function nextByZone(state: RollState): ZoneCounts {
  const { members, surge, quota, policy } = state
  const serving = members.filter((member) => member.stage === 'serving')
  const old = countByZone(serving.filter(isReplaceable))
  if (policy.zones) return old
  const toGo = quota - (members.length - serving.length)
  if (toGo <= surge) return fromFullestZones(old, toGo, serving, state)
  const last = fromFullestZones(old, surge, members, state)
  return new Map([...old].map(([zone, count]) => [zone, count - (last.get(zone) ?? 0)]))
}

/** Whether replacing the machine now would launch into a zone that has enough, while one that has not is draining. */
export function wouldUnbalanceZones({ zone }: Member, state: RollState): boolean {
  const { members, surge, policy } = state
  if (policy.zones) return false
  const old = countByZone(members.filter(isReplaceable))
  const last = fromFullestZones(old, surge, members, state)
  const isLast = (name?: string) => old.get(name) === last.get(name)
  return isLast(zone) && members.some((other) => other.stage !== 'serving' && !isLast(other.zone))
}

/** Which `count` of the old machines to take from `members`, so as to leave the zones even. */
function fromFullestZones(old: ZoneCounts, count: number, members: Member[], state: RollState): ZoneCounts {
  const totals = countByZone([...members, ...(state.leftBehind ?? [])])
  // A replacement shows only a moment after its machine has gone, and comes in the emptiest zone.
  for (let unlaunched = state.desired - state.members.length; unlaunched > 0; unlaunched--)
    tally(totals, minBy(totals, ([, total]) => total)?.[0])
  const taken: ZoneCounts = new Map()
  for (let left = count; left > 0; left--) {
    const zones = [...old].filter(([zone, most]) => most > (taken.get(zone) ?? 0))
    const fullest = minBy(zones, ([zone]) => (taken.get(zone) ?? 0) - (totals.get(zone) ?? 0))
    if (fullest) tally(taken, fullest[0])
  }
  return taken
}

/** Any topology wider than a node may follow the zones, whatever its label. */
export function mindsZones({ placement }: Pod): boolean {
  const { affinity = [], antiAffinity = [], spread = [] } = placement
  return (
    [...affinity, ...antiAffinity, ...spread].some(({ topologyKey }) => topologyKey !== 'kubernetes.io/hostname') ||
    keysOf(placement).some((key) => /zone(-id)?$/.test(key))
  )
}

/** How many machines each zone has, when some of the pods to move are tied to a zone by a hard constraint. */
export function zonesToKeep(
  machines: Pick<Member, 'zone'>[],
  moving: Pod[],
  claims: Claim[]
): Record<string, number> | undefined {
  const zonal = new Set(claims.filter((claim) => claim.nodeAffinity).map(qualifiedName))
  const isTied = (pod: Pod) => pod.claims.some((name) => zonal.has(`${pod.namespace}/${name}`)) || mindsZones(pod)
  const zones = [...countByZone(machines)].flatMap(([zone, count]): [string, number][] => (zone ? [[zone, count]] : []))
  return zones.length > 1 && moving.some(isTied) ? Object.fromEntries(zones) : undefined
}

/** Launches into the zones that have the smallest share of their new machines. */
export function scaleUpByZone(members: Member[], zones: Record<string, number>, count: number): Move[] {
  const fresh = countByZone(members.filter((member) => !isReplaceable(member)))
  const withOld = countByZone(members.filter(isReplaceable))
  const launches = new Map<string | undefined, number>()
  for (let left = count; left > 0; left--) {
    const lacking = Object.entries(zones).filter(([zone, desired]) => (fresh.get(zone) ?? 0) < desired)
    // A zone with no old machine left has no pod waiting there.
    const zone = minBy(
      lacking,
      ([name, desired]) => (fresh.get(name) ?? 0) / desired + (withOld.has(name) ? 0 : 1)
    )?.[0]
    tally(fresh, zone)
    tally(launches, zone)
  }
  return [...launches].map(([zone, launched]) => ({ type: 'scale-up', count: launched, zone }))
}

/** The surge machines that were launched into a zone for a node which then stayed. No other node's pods can count on them. */
export function misplacedSurge({ members, leftBehind = [], policy, desired, surge }: RollState): Member[] {
  const counts = countByZone([...members, ...leftBehind])
  const withOld = countByZone(members.filter(isReplaceable))
  const misplaced = members.filter(({ old, zone }) => {
    const isExtra = !old && !withOld.has(zone) && (counts.get(zone) ?? 0) > (policy.zones?.[zone ?? ''] ?? Infinity)
    if (isExtra) tally(counts, zone, -1)
    return isExtra
  })
  // One that stands in for a machine of another zone stays until that has come.
  const spare = members.filter(({ ready }) => ready).length - (desired - surge)
  const [ready, booting] = [misplaced.filter((each) => each.ready), misplaced.filter((each) => !each.ready)]
  return [...booting, ...ready.slice(0, Math.max(0, spare))].slice(0, surge)
}

/** How many machines have gone from their zones in exchange for such a surge. */
export function owedToZones({ members, leftBehind = [], policy, desired }: RollState): number {
  if (leftBehind.length === 0 || members.length < desired) return 0
  const counts = countByZone([...members, ...leftBehind])
  return sum(Object.entries(policy.zones ?? {}).map(([zone, size]) => Math.max(0, size - (counts.get(zone) ?? 0))))
}
