import { type Node, type Pod, qualifiedName } from '../../model/cluster.js'
import { Failure } from '../../model/errors.js'
import type { Machine } from '../../providers/contract/machine-pool.js'
import { groupBy, tally } from '../../util/collections.js'
import { inParallel } from '../../util/concurrency.js'
import { code, count, duration } from '../../util/text.js'
import { ClusterIndex } from '../decide/cluster-index.js'
import type { Member, Move } from '../decide/state.js'
import { nameOf, type Refusals, whatWasCut } from './diagnosis.js'
import type { RollEnvironment, RollSpec } from './spec.js'
import { waitForDetach } from './volumes.js'

const EVICTIONS_AT_ONCE = 32
const RETRY_REFUSED_MILLISECONDS = 700
const MOST_IN_TURN = 5

/**
 * Evictions that come at once conflict over their budget's status, and the API server retries only after half a second.
 * So a few under one budget go in turn, and first. Many are still faster at once.
 */
function evictionQueuesOf<PodMove extends { pod: Pod }>(moves: PodMove[], index: ClusterIndex): PodMove[][] {
  return [...groupBy(moves, ({ pod }) => index.budgetsOf(pod)[0] ?? pod).values()]
    .flatMap((peers) => (peers.length <= MOST_IN_TURN ? [peers] : peers.map((move) => [move])))
    .sort((a, b) => b.length - a.length)
}

/** Carries out the moves that were decided, and remembers how far each machine has come. */
export class MoveExecutor {
  readonly stages = new Map<string, Member['stage']>()
  /** The machines that were terminated, or upgraded in place. */
  readonly finished = new Set<string>()
  /** Whether each machine is cordoned to keep new work off, where this run has decided that. */
  readonly closed = new Map<string, boolean>()
  /** The nodes whose `afterNode` command is running. */
  readonly followingUp = new Set<string>()
  readonly refusals: Refusals = new Map()
  private readonly startedAt = new Map<string, number>()
  private readonly cordonedAt = new Map<string, number>()
  private readonly podsMoved = new Map<string, number>()
  /** The nodes that are released, and whose termination has not been asked for. */
  private readonly markedForTermination = new Set<string>()
  private readonly tasks = new Set<Promise<void>>()
  private readonly errors: unknown[] = []

  constructor(
    private readonly env: RollEnvironment,
    private readonly spec: RollSpec,
    private readonly onPoolChange: () => void
  ) {}

  /** Evictions and releases go on in the background. Changes to the group are made one at a time, before it returns. */
  async execute(moves: Move[], index: ClusterIndex, machines: Machine[]): Promise<void> {
    const { tracker, clock, signal } = this.env
    const podMoves = moves.filter((move) => 'pod' in move)
    for (const { type, pod } of podMoves) {
      if (type === 'ask') tracker.refused.set(pod.uid, Infinity)
      else tracker.record(type, pod, index, clock.now(), this.spec.name)
    }
    const moveInTurn = async (queue: typeof podMoves) => {
      for (const { type, pod } of queue) await this.movePod(type, pod, index)
    }
    if (podMoves.length > 0)
      this.inBackground(inParallel(evictionQueuesOf(podMoves, index), EVICTIONS_AT_ONCE, moveInTurn))

    for (const move of moves) {
      signal.throwIfAborted()
      if (move.type === 'close' || move.type === 'open') this.closed.set(move.member.id, move.type === 'close')
      if (move.type === 'cordon') this.beginDrain(move.member)
      if (move.type === 'release') this.release(move.member, index)
      if (move.type === 'scale-up') await this.scaleUp(move.count, move.zone)
      if (move.type === 'terminate') await this.terminate(move.member, machines, move.shrink, index)
    }
  }

  /** Gives up on a machine's drain. */
  withdraw({ id }: Member): void {
    this.stages.set(id, 'serving')
    this.closed.set(id, false)
  }

  /** Throws what went wrong in the background. */
  rethrow(): void {
    if (this.errors.length > 0) throw this.errors.shift()
  }

  /** Waits for the background work. Nodes that were not terminated after all lose the mark that keeps them cordoned. */
  async stop(): Promise<void> {
    await Promise.all(this.tasks)
    const unmark = (name: string) =>
      this.env.cluster.setMarks(name, (marks) => marks.filter((mark) => mark !== 'retire'))
    await Promise.allSettled([...this.markedForTermination].map(unmark))
  }

  /** Runs `afterNode` for the nodes that are done, also those of a run that died before it could. True if it began any. */
  followUp(members: Member[]): boolean {
    const { commands, action } = this.spec
    const isDone = (name: string) =>
      !members.some((member) => member.old && nameOf(member) === name) &&
      (action === 'replaced' || this.startedAt.has(name))
    const due = commands?.begun().filter((each) => isDone(each) && !this.followingUp.has(each)) ?? []
    for (const name of due) {
      this.followingUp.add(name)
      this.inBackground(Promise.resolve(commands?.after(name)).then(() => this.followingUp.delete(name)))
    }
    return due.length > 0
  }

  /** The cordon itself is written by the `NodeMarker`, from the stage. */
  private beginDrain(member: Member): void {
    const { commands, settings } = this.spec
    const cordon = () => {
      this.stages.set(member.id, 'draining')
      if (settings.strategy === 'rolling') this.cordonedAt.set(member.id, this.env.clock.now())
    }
    this.startTiming(nameOf(member))
    if (commands && member.node) {
      this.stages.set(member.id, 'preparing')
      this.inBackground(commands.before(member.node.name).then(cordon))
    } else cordon()
  }

  private startTiming(node: string): void {
    if (!this.startedAt.has(node)) this.startedAt.set(node, this.env.clock.now())
  }

  private async movePod(type: 'evict' | 'ask' | 'hand-over', pod: Pod, index: ClusterIndex): Promise<void> {
    const { cluster, tracker, signal, clock, progress } = this.env
    const { node = '' } = pod
    let refusal: string | undefined
    try {
      signal.throwIfAborted()
      if (type === 'hand-over') await cluster.handOver(pod)
      else refusal = (await cluster.evict(pod)).refusal
    } catch (error) {
      if (type === 'ask') tracker.refused.delete(pod.uid)
      else tracker.retract(type, pod)
      throw error
    }
    if (refusal !== undefined) {
      this.askAgainLater(pod, refusal)
      return
    }
    if (type === 'ask') {
      tracker.refused.delete(pod.uid)
      tracker.record('evict', pod, index, clock.now(), this.spec.name)
    }
    if (index.isWork(pod)) progress.cutShort(whatWasCut(pod, this.spec.settings.finishTimeout))
    this.startTiming(node)
    if (type !== 'hand-over') tally(this.podsMoved, node)
  }

  private askAgainLater(pod: Pod, reason: string): void {
    const { cluster, tracker, clock } = this.env
    const times = (this.refusals.get(pod.uid)?.times ?? 0) + 1
    this.refusals.set(pod.uid, { times, reason })
    tracker.retract('evict', pod)
    tracker.refused.set(pod.uid, clock.now() + RETRY_REFUSED_MILLISECONDS * Math.min(8, times / 2))
    cluster.changes.notify()
  }

  private release(member: Member, index: ClusterIndex): void {
    const { pool, version } = this.spec
    const { node } = member
    this.stages.set(member.id, 'releasing')
    if (node && pool.kind === 'replacing') this.markedForTermination.add(node.name)
    const release = async () => {
      if (node?.ready && index.cluster.claims.length > 0 && pool.kind === 'replacing')
        await this.waitForVolumes(node, index)
      if (node?.ready) await this.waitForLoadBalancers(member)
      if (pool.kind === 'replacing' || !node) return 'released'
      if (!(await this.isEmpty(node, index))) return 'draining'
      await pool.upgrade(node, version)
      await this.waitForKubelet(node)
      await this.spec.onUpgraded?.(node)
      this.finish(member, 'upgraded')
      return 'serving'
    }
    this.inBackground(release().then((stage) => this.stages.set(member.id, stage)))
  }

  /** Kubernetes does not say when a load balancer has dropped a node, so all that can be done is to give it time. */
  private async waitForLoadBalancers({ id }: Member): Promise<void> {
    const { clock, signal } = this.env
    const now = clock.now()
    const left = (this.cordonedAt.get(id) ?? now) + this.spec.settings.loadBalancerDelay * 1000 - now
    if (left > 0) await clock.sleep(left, signal)
  }

  private async waitForVolumes(node: Node, index: ClusterIndex): Promise<void> {
    if (await waitForDetach(this.env, node.name, index.podsOn(node), index.cluster.claims)) return
    this.env.progress.log(`Volumes are still attached to ${code(node.name)}. Going on without them.`)
  }

  private async waitForKubelet({ name }: Node): Promise<void> {
    const { cluster, clock, signal } = this.env
    const { version, settings } = this.spec
    const deadline = clock.now() + settings.readyTimeout * 1000
    for (;;) {
      const { revision } = cluster.changes
      const node = (await cluster.view(signal)).nodes.find((candidate) => candidate.name === name)
      if (node?.ready && node.version === version) return
      if (clock.now() >= deadline) {
        throw new Failure(
          `Gave up after ${duration(settings.readyTimeout)} of waiting for ${code(name)} to be Ready on ${version}.`,
          'Check that the upgrade command restarts the kubelet on the new version, and run again.'
        )
      }
      await cluster.changes.waitSince(revision, deadline - clock.now(), signal)
    }
  }

  private async scaleUp(machines: number, zone: string | undefined): Promise<void> {
    const { pool } = this.spec
    if (pool.kind !== 'replacing') return
    await pool.scaleUp(machines, zone)
    this.env.progress.log(`Asked for ${count(machines, 'new machine')}${zone ? ` in ${zone}` : ''}.`)
    this.onPoolChange()
  }

  private async terminate(member: Member, machines: Machine[], shrink: boolean, index: ClusterIndex): Promise<void> {
    const { pool, action } = this.spec
    const machine = machines.find(({ id }) => id === member.id)
    if (pool.kind !== 'replacing' || !machine) return
    if (member.node && !(await this.isEmpty(member.node, index))) {
      this.stages.set(member.id, 'draining')
      // The view lags, and needs a moment to show the pod.
      await this.env.clock.sleep(50, this.env.signal)
      return
    }
    this.markedForTermination.delete(nameOf(member))
    for (const pod of index.podsOn(member.node).filter((each) => index.cameBack(each)))
      this.env.progress.cutShort(
        `${code(qualifiedName(pod))} tolerates a cordon and kept coming back to ${code(nameOf(member))}, so it went down with the node.`
      )
    await pool.terminate(machine, shrink)
    this.finish(member, action)
  }

  private async isEmpty(node: Node, index: ClusterIndex): Promise<boolean> {
    const pods = await this.env.cluster.podsOn(node.name)
    const fresh = new ClusterIndex({ ...index.cluster, pods, budgets: [], workloads: [] }, this.env.tracker)
    return fresh.drainablePods(node).length === 0
  }

  private finish(member: Member, action: 'replaced' | 'upgraded' | 'removed'): void {
    const name = nameOf(member)
    const now = this.env.clock.now()
    const seconds = (now - (this.startedAt.get(name) ?? now)) / 1000
    this.finished.add(member.id)
    this.env.tracker.leftBehind.delete(name)
    this.env.progress.nodeDone({ name, seconds, pods: this.podsMoved.get(name) ?? 0, action })
    this.onPoolChange()
  }

  private inBackground(work: Promise<unknown>): void {
    const task = work
      .catch((error: unknown) => this.errors.push(error))
      .then(() => {
        this.tasks.delete(task)
        this.env.cluster.changes.notify()
      })
    this.tasks.add(task)
  }
}
