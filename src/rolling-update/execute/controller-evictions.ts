import { endsByItself, isSparedBy } from '../../knowledge/work.js'
import { isFinished } from '../../model/cluster.js'
import type { RolloutSettings } from '../../model/declaration.js'
import { indexBy } from '../../util/collections.js'
import type { ClusterIndex } from '../decide/cluster-index.js'
import type { PacedMember } from '../decide/releases.js'
import { whatWasCut } from './diagnosis.js'
import type { RollEnvironment } from './spec.js'

/** The controller evicts, so a pod counts as moved when it is seen to go from a node that we have released. */
export class ControllerEvictions {
  private last?: { index: ClusterIndex; members: PacedMember[] }

  constructor(
    private readonly env: RollEnvironment,
    private readonly group: { name: string; provider: string; settings: RolloutSettings }
  ) {}

  /** Tells the tracker of the pods that have been evicted since the last call. */
  record(members: PacedMember[], index: ClusterIndex): void {
    const { tracker, clock, progress } = this.env
    const { name, provider, settings } = this.group
    const { index: before = index, members: earlier = [] } = this.last ?? {}
    const pods = indexBy(index.cluster.pods, ({ uid }) => uid)
    const leaving = new Set(members.flatMap((member) => (member.leaving ? member.id : [])))
    const released = earlier.filter(({ id, old, stage }) => old && (stage === 'releasing' || leaving.has(id)))
    for (const pod of released.flatMap(({ node }) => before.notYetEvicted(node))) {
      const now = pods.get(pod.uid)
      if (now && (!now.terminating || isFinished(now))) continue
      if (before.isWork(pod) && endsByItself(pod) && !isSparedBy(provider, pod))
        progress.cutShort(whatWasCut(pod, settings.finishTimeout))
      tracker.record('evict', pod, before, clock.now(), name)
    }
    this.last = { index, members }
  }
}
