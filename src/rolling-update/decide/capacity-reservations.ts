import type { Node, Pod } from '../../model/cluster.js'
import { isHandingOver } from '../../model/handover.js'
import { isSchedulable, type SchedulingSimulator } from '../../model/scheduling.js'
import { groupBy } from '../../util/collections.js'
import type { ClusterIndex } from './cluster-index.js'
import type { DisruptionAllowance } from './disruption-allowance.js'
import { isAnyPodLeft, type RollState } from './state.js'

/** Where a pod may be sent: to nodes that stay, to any node, or to wait for a node that is yet to come. */
export type Destination = 'staying-nodes' | 'any-node' | 'pending'

/** `releaseAndFilter` protects the room of only this many of the largest pods. */
const LARGEST = 24

const sizeOf = ({ requests }: Pod) => (requests.cpu ?? 0) / 1000 + (requests.memory ?? 0) / 2 ** 32
const largestFirst = (pods: Pod[]) => pods.toSorted((a, b) => sizeOf(b) - sizeOf(a))

/** The capacity set aside, within one decision, for the pods that are moving or about to. */
export class CapacityReservations {
  private readonly scheduler: SchedulingSimulator
  readonly targets: Node[]
  private readonly reserved = new Set<Pod>()
  private readonly releaseAll: () => void

  constructor(
    private readonly state: RollState,
    private readonly index: ClusterIndex,
    private readonly allowance: DisruptionAllowance,
    private readonly destination: Destination
  ) {
    const { cluster, members, softTainted, tracker } = state
    const unfit = new Set(
      members.filter((member) => !member.ready || member.stage !== 'serving').map(({ node }) => node)
    )
    // While no pod is on its way, a closed node counts, since the drain that would need it opens it.
    const closed = new Set(
      isAnyPodLeft(state, index) ? [] : members.filter((member) => member.closed).map(({ node }) => node)
    )
    this.targets = cluster.nodes.filter(
      (node) =>
        (isSchedulable(node) || closed.has(node)) &&
        !unfit.has(node) &&
        (destination !== 'staying-nodes' || !softTainted.has(node.name))
    )
    this.scheduler = index.newScheduler()
    this.releaseAll = this.scheduler.checkpoint()
    this.reserve([...index.unscheduled(), ...tracker.replacementsToCome(index)])
  }

  /** Whether the pod may leave, as far as room goes. */
  mayLeave(pod: Pod): boolean {
    return !this.mustWait(pod) || this.mayWait(pod, this.targets)
  }

  /** Its replacement would find no node, and stay Pending. */
  mustWait(pod: Pod): boolean {
    return this.needsReservation(pod) && !this.reserved.has(pod)
  }

  reserve(pods: Pod[]): void {
    for (const pod of largestFirst(pods)) {
      if (!isHandingOver(pod) && this.scheduler.place(pod, this.targets)) this.reserved.add(pod)
    }
  }

  /** Reserves room on other nodes for all of a node's pods or for none, so that no drain begins that cannot end. */
  reserveAll(pods: Pod[]): boolean {
    const undo = this.scheduler.checkpoint()
    const elsewhere = this.targets.filter((node) => node.name !== pods[0]?.node)
    const placed = new Set<Pod>()
    const unplaced: Pod[] = []
    for (const pod of largestFirst(pods)) {
      if (!isHandingOver(pod) && this.scheduler.place(pod, elsewhere)) placed.add(pod)
      else if (this.needsReservation(pod)) unplaced.push(pod)
      if (unplaced.length > 0 && this.destination !== 'pending') break
    }
    // An operator rewrites its budgets as a drain goes on.
    const byBudget = groupBy(unplaced, (pod) => (this.index.guardedOf(pod) ? undefined : this.index.budgetsOf(pod)[0]))
    const fitsBudgets = [...byBudget].every(
      ([budget, waiting]) => !budget || waiting.length <= this.allowance.widthOf(waiting[0])
    )
    if (!fitsBudgets || !unplaced.every((pod) => this.mayWait(pod, elsewhere))) {
      undo()
      return false
    }
    for (const pod of placed) this.reserved.add(pod)
    return true
  }

  /**
   * Releases every reservation, and gives those of `pods` that can move now. The scheduler knows nothing of our
   * reservations, so a small pod waits if, by arriving first, it could leave no node with room for a larger one.
   */
  releaseAndFilter(pods: Pod[]): Pod[] {
    this.releaseAll()
    const largest = largestFirst([...this.reserved]).slice(0, LARGEST)
    return [...groupBy(largestFirst(pods), sizeOf)].flatMap(([size, peers]) => {
      const larger = largest.filter((pod) => sizeOf(pod) > size)
      if (larger.length === 0 || !this.scheduler.holds(larger, this.targets)) return peers
      return peers.filter((pod) => {
        const undo = this.scheduler.checkpoint()
        const takesRoom = this.reserved.has(pod) && this.scheduler.place(pod, this.targets)
        if (!takesRoom || this.scheduler.holds(larger, this.targets)) return true
        undo()
        return false
      })
    })
  }

  /** A pod that is not Ready loses nothing by waiting for a node, and some get no replacement. */
  private needsReservation(pod: Pod): boolean {
    const isReplaced = pod.ownerKind !== undefined && !this.index.isNodeBound(pod)
    return pod.ready && isReplaced && !isHandingOver(pod)
  }

  /**
   * Whether a node will come for a Pending pod. With `maxUnavailable`, the replacement of its own node will. Otherwise
   * only an autoscaler can add one, of a kind that the cluster has already.
   */
  private mayWait(pod: Pod, nodes: Node[]): boolean {
    if (this.destination !== 'pending') return false
    return this.state.policy.maxUnavailable > 0 || nodes.some((node) => this.scheduler.suits(pod, node))
  }
}
