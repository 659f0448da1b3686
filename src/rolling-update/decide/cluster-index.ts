import { endsByItself, isWorthWaitingFor } from '../../knowledge/work.js'
import { budgetFinder } from '../../model/budgets.js'
import {
  type Budget,
  type Claim,
  isFinished,
  isMovable,
  isServing,
  type Node,
  type Pod,
  type Workload
} from '../../model/cluster.js'
import { isHandingOver } from '../../model/handover.js'
import { type Guarded, guardedFinder, isNodeBound, type Operator } from '../../model/operator.js'
import { SchedulingSimulator, toleratesCordon } from '../../model/scheduling.js'
import { ownerKey, workloadFinder } from '../../model/workloads.js'
import { groupBy, memoize, unique } from '../../util/collections.js'

export interface ClusterView {
  nodes: Node[]
  pods: Pod[]
  budgets: Budget[]
  workloads: Workload[]
  claims: Claim[]
  /** Those that have pods in the cluster. */
  operators?: Operator[]
}

/** What this run knows about pods and nodes that one view of the cluster does not show. */
export interface EvictionHistory {
  /** By uid. */
  readonly evicted: ReadonlySet<string>
  readonly handedOver: ReadonlySet<string>
  /** Grows whenever those change. */
  readonly moves: number
  secondsDown(node: string): number
  timesEvictedFromItsNode(pod: Pod): number
}

/** After this long a NotReady node is taken for dead, whatever the grace period of its pods. */
const LONGEST_SILENCE_SECONDS = 240

/** The look-ups that one decision needs, built once. */
export class ClusterIndex {
  readonly budgetsOf: (pod: Pod) => Budget[]
  readonly workloadOf: (pod: Pod) => Workload | undefined
  readonly guardedOf: (pod: Pod) => Guarded | undefined
  private readonly byNode: Map<string | undefined, Pod[]>
  private readonly byOwner: Map<string, Pod[]>
  private readonly readyCounts = new Map<Pod[], { moves: number; ready: number }>()

  constructor(
    readonly cluster: ClusterView,
    private readonly history: EvictionHistory
  ) {
    const live = cluster.pods.filter((pod) => !isFinished(pod))
    this.byNode = groupBy(live, (pod) => pod.node)
    this.byOwner = groupBy(live, ownerKey)
    this.workloadOf = workloadFinder(cluster.workloads)
    this.guardedOf = guardedFinder(cluster.operators ?? [])
    this.budgetsOf = memoize(budgetFinder(cluster.budgets))
  }

  podsOn(node: Node | undefined): Pod[] {
    return node ? (this.byNode.get(node.name) ?? []) : []
  }

  /** The pods that keep a node from being drained. */
  drainablePods(node: Node | undefined): Pod[] {
    return this.podsOn(node).filter((pod) => isMovable(pod) && !this.isStranded(pod) && !this.cameBack(pod))
  }

  notYetEvicted(node: Node | undefined): Pod[] {
    return this.drainablePods(node).filter((pod) => !this.isLeaving(pod))
  }

  /** The operators' clusters that would lose a working pod with the node. */
  guardedOn(node: Node | undefined): Guarded[] {
    return unique(this.podsOn(node).flatMap((pod) => (isServing(pod) ? (this.guardedOf(pod) ?? []) : [])))
  }

  /** Whether a drain waits for it to finish. Some operators' pods look as if they end by themselves, and do not. */
  isWork(pod: Pod): boolean {
    return isWorthWaitingFor(pod) && !this.guardedOf(pod)
  }

  /** Whether its controller starts another that we can wait for. A Job's next pod may be done before it is Ready. */
  getsReplacement(pod: Pod): boolean {
    return pod.ownerKind !== undefined && !endsByItself(pod) && !this.isNodeBound(pod)
  }

  isNodeBound(pod: Pod): boolean {
    return isNodeBound(this.cluster.operators ?? [], pod)
  }

  unscheduled(): Pod[] {
    return (this.byNode.get(undefined) ?? []).filter((pod) => !pod.terminating && isMovable(pod))
  }

  isLeaving(pod: Pod): boolean {
    return pod.terminating || this.history.evicted.has(pod.uid)
  }

  /** To the scheduler, a pod that is leaving keeps its room until it has stopped, and counts for nothing else. */
  newScheduler(): SchedulingSimulator {
    const { nodes, pods, claims } = this.cluster
    const scheduler = new SchedulingSimulator(nodes, pods, claims)
    for (const pod of pods) if (this.history.evicted.has(pod.uid)) scheduler.forget(pod)
    return scheduler
  }

  /** All pods of the same workload, this one included if it still exists. */
  siblingsOf(pod: Pod): Pod[] {
    return this.byOwner.get(ownerKey(pod)) ?? []
  }

  /** The pods of the same workload that are neither leaving nor being handed over. */
  remainingPods(pod: Pod): Pod[] {
    return this.siblingsOf(pod).filter(
      (other) => !this.isLeaving(other) && !isHandingOver(other) && !this.history.handedOver.has(other.uid)
    )
  }

  readyCount(pod: Pod): number {
    const siblings = this.siblingsOf(pod)
    // Asked for every pod in every step. Within one view, only our own moves change the answer.
    const { moves } = this.history
    let known = this.readyCounts.get(siblings)
    if (known?.moves !== moves) known = { moves, ready: this.remainingPods(pod).filter(isServing).length }
    this.readyCounts.set(siblings, known)
    return known.ready
  }

  /** A dead kubelet never confirms that its pods have stopped, so they would stay Terminating for ever. */
  private isStranded({ terminating, node = '', graceSeconds }: Pod): boolean {
    return terminating && this.history.secondsDown(node) > Math.min(graceSeconds, LONGEST_SILENCE_SECONDS)
  }

  /**
   * A pod that tolerates a cordon can land on the very node that it was evicted from, as often as we evict it.
   * After three times, it no longer holds up the drain while it is not Ready: its workload loses nothing.
   */
  cameBack(pod: Pod): boolean {
    const isIdle = !pod.ready && !this.isLeaving(pod)
    return isIdle && toleratesCordon(pod) && this.history.timesEvictedFromItsNode(pod) >= 3
  }
}
