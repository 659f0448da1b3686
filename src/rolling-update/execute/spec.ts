import type { AllowEntry } from '../../model/allow.js'
import type { Node, Pod } from '../../model/cluster.js'
import type { RolloutSettings } from '../../model/declaration.js'
import type { Pause } from '../../model/errors.js'
import type { Declared } from '../../model/metadata.js'
import type { Minor } from '../../model/version.js'
import type { Machine, MachinePool } from '../../providers/contract/machine-pool.js'
import type { Progress } from '../../providers/contract/phase-context.js'
import type { Clock } from '../../util/clock.js'
import { ClusterIndex } from '../decide/cluster-index.js'
import type { EvictionTracker } from '../decide/eviction-tracker.js'
import type { Policy } from '../decide/state.js'
import type { Cluster } from './cluster.js'

/** What a rolling update runs in: a real run, or a simulation. */
export interface RollEnvironment {
  cluster: Cluster
  clock: Clock
  /** Aborts when the run must stop at once. */
  signal: AbortSignal
  progress: Progress
  tracker: EvictionTracker
  /** The node that this process runs on, if any. */
  runnerNode?: string
  /** The nodes that the run was told to skip. */
  skipped?: string[]
  /** How often the machine pool is read again while no node comes or goes, since nothing announces its changes. */
  resyncSeconds: number
  /** Why the roll should finish what it has begun and then stop, if it should. */
  reasonToWindDown(): Pause | undefined
  /** Runs a loop that drains nodes, so that a person's pause can let it wind down. */
  whileDraining?<Result>(loop: () => Promise<Result>): Promise<Result>
  /** The findings that the user accepts. */
  allow: AllowEntry[]
}

export const readIndex = async ({ cluster, signal, tracker }: RollEnvironment): Promise<ClusterIndex> =>
  new ClusterIndex(await cluster.view(signal), tracker)

/** The user's `beforeNode` and `afterNode`. */
export interface NodeCommands {
  before(node: string): Promise<void>
  after(node: string): Promise<void>
  /** The nodes for which `before` has been called and `after` has not, in this run or an earlier one. */
  begun(): string[]
}

/** Which machines to get rid of, and how. */
export interface RollSpec {
  /** The group's name. */
  name: string
  pool: MachinePool
  policy: Policy
  settings: RolloutSettings
  /** What new machines must run. */
  version: Minor
  /** What new nodes are given before pods are moved to them. Absent leaves their labels and taints alone. */
  metadata?: Declared
  /** `removed` terminates surge machines, and does not check the health of the others. */
  action: 'replaced' | 'removed'
  /** The machines that stay are known to work, as in a rollback. Old ones that have not joined are not waited for. */
  trustsNewNodes: boolean
  commands?: NodeCommands
  /** Called once, with the first new nodes and the pods that are to move. None moves before it has resolved. */
  rehearse?: (pods: Pod[], nodes: string[], signal: AbortSignal) => Promise<void>
  /** Drains and terminates some of the surge in the middle of the roll. */
  giveBack?: (machines: string[]) => Promise<void>
  isOld(machine: Machine, node: Node | undefined): boolean
  onUpgraded?(node: Node): Promise<void>
}
