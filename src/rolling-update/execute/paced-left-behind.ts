import type { RolloutSettings } from '../../model/declaration.js'
import { Stuck } from '../../model/errors.js'
import { type LeftNode, whyHeld } from '../../model/left-behind.js'
import { listNames } from '../../util/text.js'
import type { ClusterIndex } from '../decide/cluster-index.js'
import type { PacedMember, PacedState } from '../decide/releases.js'
import { nameOf, whyPodStays } from './diagnosis.js'
import { reportLeftBehind, stuckFailure } from './left-behind.js'
import type { RollEnvironment } from './spec.js'

const KEEPS_OUR_HOLD = 'it keeps the annotation that stops its controller from replacing it'

/** Which of a paced group's machines the roll goes on without. Unlike our own drains, a controller's cannot be withdrawn. */
export class PacedLeftBehind {
  private readonly drainingSince = new Map<string, number>()
  private held: LeftNode[] = []

  constructor(
    private readonly env: RollEnvironment,
    private readonly settings: Pick<RolloutSettings, 'drainTimeout' | 'timeout'>
  ) {}

  /** Once the controller has begun on a node, no hold keeps it. */
  readonly whyHeld = ({ old, leaving, node }: PacedMember) =>
    old && !leaving ? whyHeld(node, this.env.skipped) : undefined

  /** Gives those that the user holds, and those whose drain is overdue. */
  split(members: PacedMember[], index: ClusterIndex): { held: PacedMember[]; overdue: PacedMember[] } {
    const { drainTimeout, timeout } = this.settings
    const now = this.env.clock.now()
    const draining = members.filter(({ leaving, node }) => leaving && index.drainablePods(node).length > 0)
    for (const { id } of draining) if (!this.drainingSince.has(id)) this.drainingSince.set(id, now)
    const longest = Math.min(drainTimeout, timeout / 2) * 1000
    const overdue = draining.filter(({ id }) => now - (this.drainingSince.get(id) ?? now) >= longest)
    const held = members.flatMap((member): LeftNode | [] => {
      const why = this.whyHeld(member)
      return why ? { name: nameOf(member), why, cause: KEEPS_OUR_HOLD } : []
    })
    if (JSON.stringify(held) !== JSON.stringify(this.held)) reportLeftBehind(this.env, held)
    this.held = held
    return { held: members.filter(this.whyHeld), overdue }
  }

  /** Reports the members as stuck, and adds their names to the error. */
  failure(error: Stuck, members: PacedMember[], state: PacedState, index: ClusterIndex): Stuck {
    const stuck = members.map((member): LeftNode => {
      const causes = index
        .drainablePods(member.node)
        .flatMap((pod) => whyPodStays(pod, false, state, index, new Map()) ?? [])
      return { name: nameOf(member), why: 'stuck', cause: causes[0] ?? 'its controller does not take it' }
    })
    reportLeftBehind(this.env, [...this.held, ...stuck])
    const names = stuck.map(({ name }) => name)
    const cause = `${error.message} That leaves ${listNames(names)}.`
    // A node that the controller has begun on cannot be skipped.
    return members.some(({ leaving }) => leaving)
      ? new Stuck(cause, error.nextStep)
      : stuckFailure(cause, error.nextStep, names)
  }
}
