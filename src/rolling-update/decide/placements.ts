import { isMovable, type Node, type Pod } from '../../model/cluster.js'
import type { SchedulingSimulator } from '../../model/scheduling.js'
import { sum, tally } from '../../util/collections.js'
import type { ClusterIndex } from './cluster-index.js'
import type { RollState } from './state.js'

/** What the scheduler counts for a pod that requests nothing. */
const LEAST_REQUESTS = { cpu: 100, memory: 200 * 2 ** 20 }

export interface Extent {
  nodes: number
  zones: number
}

export interface Trial {
  from?: Node
  to: Node
  /** Of the pod's workload, after the move. */
  extent: Extent
  /** The workload is then on fewer nodes or zones than before the move. */
  narrows: boolean
}

function shareOf({ requests }: Pod, { allocatable }: Node): number {
  const share = (name: keyof typeof LEAST_REQUESTS) =>
    (requests[name] ?? LEAST_REQUESTS[name]) / (allocatable[name] ?? Infinity)
  return share('cpu') + share('memory')
}

/** Where a group's pods are once the moves under way have ended, and where the scheduler would put one more. */
export class Placements {
  private readonly scheduler: SchedulingSimulator
  private readonly loads = new Map<Node, number>()
  private readonly mean: number

  constructor(
    { members, tracker, desired, surge }: RollState,
    index: ClusterIndex,
    private readonly targets: Node[]
  ) {
    this.scheduler = index.newScheduler()
    for (const node of members.flatMap((member) => member.node ?? [])) {
      const pods = index.podsOn(node).filter((pod) => isMovable(pod) && !index.isLeaving(pod))
      this.loads.set(node, sum(pods.map((pod) => shareOf(pod, node))))
    }
    for (const pod of [...index.unscheduled(), ...tracker.replacementsToCome(index)])
      this.add(pod, this.scheduler.schedule(pod, targets), 1)
    this.mean = sum([...this.loads.values()]) / (desired - surge)
  }

  /** As a multiple of the mean that the group will end with. A node of another group counts as being at that mean. */
  loadOn(node: Node | undefined): number {
    const load = node && this.loads.get(node)
    return load === undefined || !this.mean ? 1 : load / this.mean
  }

  /** What the pod adds to its node's load. */
  loadOf(pod: Pod): number {
    const node = this.nodeOf(pod)
    return node && this.mean ? shareOf(pod, node) / this.mean : 0
  }

  extentOf(pod: Pod): Extent {
    const nodes = this.scheduler.homesOf(pod).map(([, node]) => node)
    return { nodes: new Set(nodes).size, zones: new Set(nodes.map(({ zone }) => zone)).size }
  }

  /** Moves the pod to where the scheduler would put its replacement, and back again unless `accepts` agrees. */
  tryMove(pod: Pod, accepts: (trial: Trial) => boolean): boolean {
    const from = this.nodeOf(pod)
    const before = this.extentOf(pod)
    const undo = this.scheduler.checkpoint()
    const to = this.scheduler.schedule(pod, this.targets)
    if (!to) return false
    const extent = this.extentOf(pod)
    this.add(pod, from, -1)
    this.add(pod, to, 1)
    if (accepts({ from, to, extent, narrows: extent.nodes < before.nodes || extent.zones < before.zones })) return true
    this.add(pod, to, -1)
    this.add(pod, from, 1)
    undo()
    return false
  }

  private nodeOf(pod: Pod): Node | undefined {
    return this.scheduler.homesOf(pod).find(([each]) => each === pod)?.[1]
  }

  private add(pod: Pod, node: Node | undefined, sign: 1 | -1): void {
    if (node && this.loads.has(node)) tally(this.loads, node, sign * shareOf(pod, node))
  }
}
