import type { Budget, Node, Pod } from '../../model/cluster.js'
import type { Machine } from './machine-pool.js'

/** A group whose controller replaces only the nodes that are not held. Skewless sets the pace by releasing them. */
export interface PacedPool {
  /** `nodes` are all of the cluster's. It also makes any follow-up write that the controller needs. */
  view(nodes: Node[]): Promise<PacedView>
  isHeld(node: Node): boolean
  setHeld(node: string, isHeld: boolean): Promise<void>
  /** The controller has begun on the node, and goes on whether or not it is held. */
  isLeaving(node: Node): boolean
  /** Whether the controller would leave the node alone for now, even if it were released. */
  wouldRefuse(node: Node, pods: Pod[], budgetsOf: (pod: Pod) => Budget[]): boolean
  /** Has a broken machine drained and removed, which the controller would not do for being outdated alone. */
  discard(machine: string): Promise<void>
}

export interface PacedMachine extends Machine {
  /** It is being drained or terminated. */
  leaving: boolean
  /** It is outdated, and was launched by a change that has since been taken back or replaced. */
  abandoned: boolean
}

export interface PacedView {
  /** What must happen before a new node would be right. Until then every node stays held. */
  lag?: string
  machines: PacedMachine[]
  /** How many nodes the user's own budgets and schedules let go at once now. */
  allowedDisruptions: number
  /** The same, leaving out schedules. */
  allowedWithoutSchedules: number
  /** The template is again what the remaining nodes from before the roll have, so it is known to work. */
  isReverted: boolean
  /** What the controller is doing with the released nodes, or why it stalls. */
  waitingFor: string
}
