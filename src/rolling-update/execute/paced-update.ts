import { endsByItself } from '../../knowledge/work.js'
import type { Node } from '../../model/cluster.js'
import type { RolloutSettings } from '../../model/declaration.js'
import { Failure, Pause, Stuck } from '../../model/errors.js'
import type { PacedPool, PacedView } from '../../providers/contract/paced-pool.js'
import { code, duration } from '../../util/text.js'
import type { ClusterIndex } from '../decide/cluster-index.js'
import { hasWork } from '../decide/cordons.js'
import { isProven } from '../decide/next.js'
import { chooseNodes, type PacedMember, type PacedState } from '../decide/releases.js'
import { policyOf } from '../decide/state.js'
import { ControllerEvictions } from './controller-evictions.js'
import { Deadlines, isAnyLate, updateTracker } from './deadlines.js'
import { nameOf } from './diagnosis.js'
import { nodeFinder, whyNotReady, workingDaemonSets } from './members.js'
import { PacedLeftBehind } from './paced-left-behind.js'
import { PacedPoller } from './paced-poller.js'
import { RecoveryWatch } from './recovery-watch.js'
import { Releases } from './releases.js'
import { type Remaining, remainingIn } from './rolling-update.js'
import { causedByRoll, shortWorkloads } from './short-workloads.js'
import { type NodeCommands, readIndex, type RollEnvironment } from './spec.js'
import { waitOf } from './waits.js'
import { WorkTimer } from './work-timer.js'

export interface PacedSpec {
  name: string
  provider: string
  pool: PacedPool
  settings: RolloutSettings
  commands?: NodeCommands
  isRollback: boolean
  /** The workloads that were short of pods before the roll began. */
  unwellBefore: string[]
  /** Called each time that the group is read. It is `busy` while nothing moves and the cause is the user's. */
  onSync(seen: { nodes: Node[]; busy: boolean; waitingFor: string }): Promise<void>
}

/** In a cluster that never stops changing, the loop looks no more often than this. */
const LEAST_PAUSE_MILLISECONDS = 100

/** The loop for a group whose controller drains and replaces: observe, choose, hold or release, and wait. */
export class PacedUpdate {
  private readonly releases: Releases
  private readonly deadlines: Deadlines
  private readonly work: WorkTimer
  private recovery: RecoveryWatch
  private readonly poller: PacedPoller
  private readonly left: PacedLeftBehind
  private readonly evictions: ControllerEvictions
  /** What each new machine is waiting for, until one has proved the change. A controller replaces those that take long. */
  private readonly unproven = new Map<string, string>()
  private oldAtStart = new Set<string>()
  /** Machines can be found outdated late. They must not make a wave larger. */
  private readonly outdatedSinceStart = new Set<string>()
  private proven = false
  private isGoingBack = false
  /** The time spent waiting for the controller, which `timeout` limits. Soaks, work and gates have their own limits. */
  private waitedMilliseconds = 0

  constructor(
    private readonly env: RollEnvironment,
    private readonly spec: PacedSpec
  ) {
    this.poller = new PacedPoller(spec.pool, env.clock)
    this.left = new PacedLeftBehind(env, spec.settings)
    this.evictions = new ControllerEvictions(env, spec)
    this.releases = new Releases(env, spec)
    this.deadlines = new Deadlines(spec.settings, Infinity)
    const workSince = env.tracker.workSince.get(spec.name) ?? new Map<string, number>()
    env.tracker.workSince.set(spec.name, workSince)
    this.work = new WorkTimer(spec.settings.finishTimeout, workSince)
    this.recovery = new RecoveryWatch(env, spec)
  }

  /** Waits until new nodes would be right, and says what there is to do. */
  async start(isResumed: boolean): Promise<{ total: number; held: number; waveSize: number; isGoingBack: boolean }> {
    for (;;) {
      const { revision } = this.env.cluster.changes
      const { view, index } = await this.observe()
      if (view.lag) {
        await this.spec.onSync({ nodes: [], busy: false, waitingFor: view.lag })
        await this.wait(revision, view.lag, true)
        continue
      }
      this.oldAtStart = new Set(view.machines.flatMap(({ id, outdated }) => (outdated ? id : [])))
      this.isGoingBack = this.spec.isRollback || view.isReverted
      const { members } = this.membersOf(view, index)
      // What the change broke must not stand in the way of taking it back.
      if (this.isGoingBack) this.recovery = new RecoveryWatch(this.env, { settings: { gates: [] } })
      else if (isResumed) {
        this.recovery.assumeDisrupted(members, index)
        this.adoptShortWorkloads(members, index)
      }
      const held = members.filter(this.left.whyHeld).length
      return {
        total: this.oldAtStart.size,
        held,
        waveSize: view.allowedWithoutSchedules,
        isGoingBack: this.isGoingBack
      }
    }
  }

  /** Like the methods below, it returns once the moved workloads and their operators have recovered. */
  replaceAll(): Promise<Remaining> {
    return this.run(() => 0, true)
  }

  /** It replaces more, one at a time, for as long as no new node has run a pod. */
  replaceAllBut(oldLeft: number): Promise<Remaining> {
    return this.run(() => oldLeft + this.outdatedSinceStart.size, true)
  }

  /** After a soak, in which a new node or its pods may have failed. */
  async waitUntilHealthy(): Promise<Remaining> {
    const { view, index } = await this.observe()
    this.adoptShortWorkloads(this.membersOf(view, index).members, index)
    this.proven = false
    return this.run(() => Infinity, false)
  }

  async countHeld(): Promise<number> {
    const { view, index } = await this.observe()
    return this.membersOf(view, index).members.filter(this.left.whyHeld).length
  }

  uncordon(): Promise<void> {
    return this.releases.uncordon()
  }

  private async run(oldLeft: () => number, needsProof: boolean): Promise<Remaining> {
    try {
      let remaining
      while (!(remaining = await this.step(oldLeft, needsProof)));
      this.env.progress.waiting(undefined)
      return remaining
    } finally {
      this.recovery.releaseAllBut([])
    }
  }

  /** Gives nothing until the goal is reached. */
  private async step(oldLeft: () => number, needsProof: boolean): Promise<Remaining | undefined> {
    const { env, spec, releases } = this
    const { revision } = env.cluster.changes
    const { view, index } = await this.observe()
    const { members: all, notReady } = this.membersOf(view, index)
    const { held, overdue } = this.left.split(all, index)
    const leftBehind = [...held, ...overdue]
    const members = all.filter((member) => !leftBehind.includes(member))
    const old = members.filter((member) => member.old)
    this.evictions.record(all, index)
    updateTracker(env, index, env.clock.now())
    this.noteProof(members, notReady, index)
    for (const { id } of old) if (!this.oldAtStart.has(id)) this.outdatedSinceStart.add(id)

    const own = old.find((member) => member.hostsThisRun)
    const left = Math.max(
      Number(own !== undefined),
      Math.min(oldLeft() - leftBehind.length, old.length - Number(needsProof && !this.proven))
    )
    // An overdue drain still takes up a place in the controller's budget.
    const allowedDisruptions = Math.max(0, view.allowedDisruptions - overdue.length)
    const state = await this.stateOf({ members, leftBehind, allowedDisruptions, quota: old.length - left }, index)
    const chosen = view.lag ? [] : chooseNodes(state, index)
    this.recovery.noteMoves(
      chosen.flatMap((member) => (member.stage === 'serving' ? [{ type: 'cordon', member } as const] : [])),
      index
    )
    if (await releases.reconcile(state, chosen, index)) return undefined

    const isLeaving = old.some((member) => member.leaving)
    const isSettled = !isLeaving && state.displaced.length === 0 && this.unproven.size === 0
    const isRecovered = !state.recovering.some(({ isDisrupted }) => isDisrupted)
    // The other nodes do not wait for an overdue drain. The end of the roll does.
    const awaitsOverdue = overdue.length > 0 && oldLeft() === 0
    if (!view.lag && state.quota === 0 && isSettled && isRecovered && !awaitsOverdue) {
      if (own && oldLeft() === 0)
        throw new Pause('handover', `Only ${code(nameOf(own))} is left, and this run is on it.`)
      return remainingIn(state)
    }

    const facts = { notReady: this.unproven, refusals: new Map(), moved: true }
    const late = this.deadlines.update(state, index, facts, env.clock.now())
    if (late) throw late.failure
    const fresh = members.filter((member) => !member.old)
    const released = chosen.filter((member) => !hasWork(member, state, index))
    const isClosed = state.allowedDisruptions === 0 && state.quota > 0
    const awaitsController = isLeaving || released.length > 0 || isClosed || (awaitsOverdue && isSettled)
    const waitingFor =
      view.lag ?? (awaitsController ? view.waitingFor : waitOf({ ...state, members: fresh, desired: 0 }, index, facts))
    const isHeldUp = isClosed || (chosen.length > 0 && released.every((member) => member.refused))
    const nodes = all.flatMap(({ node }) => node ?? [])
    const isStuck = !view.lag && isSettled && isRecovered && (isHeldUp || (awaitsOverdue && state.quota === 0))
    try {
      await spec.onSync({ nodes, busy: isStuck && overdue.length === 0, waitingFor })
      await this.wait(revision, waitingFor, view.lag !== undefined || awaitsController, isStuck)
    } catch (error) {
      if (!(error instanceof Stuck)) throw error
      const named = [...overdue, ...old.filter((member) => member.refused || view.allowedDisruptions === 0)]
      throw this.left.failure(error, named.length > 0 ? named : old, state, index)
    }
    return undefined
  }

  private async observe(): Promise<{ view: PacedView; index: ClusterIndex }> {
    const { cluster, signal } = this.env
    signal.throwIfAborted()
    const pause = this.env.reasonToWindDown()
    if (pause) throw pause
    const view = await this.poller.pollIfDue((await cluster.view(signal)).nodes)
    return { view, index: await readIndex(this.env) }
  }

  private async wait(revision: number, what: string, isTimed: boolean, isStuck = false): Promise<void> {
    const { cluster, clock, signal, progress } = this.env
    const { timeout } = this.spec.settings
    progress.waiting(what)
    if (isTimed && this.waitedMilliseconds >= timeout * 1000) {
      throw new (isStuck ? Stuck : Failure)(
        `Gave up after ${duration(timeout)} of waiting for ${what}.`,
        `Clear what holds it up, or raise ${code('rollout.timeout')}, and run again.`
      )
    }
    const { pods } = await cluster.view(signal)
    const since = clock.now()
    await cluster.changes.waitSince(revision, Math.max(0, this.poller.dueAt - since), signal)
    await clock.sleep(Math.max(LEAST_PAUSE_MILLISECONDS, pods.length / 50), signal)
    if (isTimed) this.waitedMilliseconds += clock.now() - since
  }

  private membersOf({ machines }: PacedView, index: ClusterIndex) {
    const { pool } = this.spec
    const nodeOf = nodeFinder(index.cluster.nodes)
    const daemonSets = workingDaemonSets(index.cluster.workloads)
    const notReady = new Map<string, string>()
    const members = machines.flatMap((machine): PacedMember[] => {
      const { id, outdated: old, abandoned } = machine
      const node = nodeOf(machine)
      if (!old && machine.leaving) return []
      const reason = old ? undefined : whyNotReady(machine, node, daemonSets, index)
      if (reason !== undefined) notReady.set(id, reason)
      const leaving = old && (machine.leaving || !node || pool.isLeaving(node))
      const member = { id, node, old, abandoned, leaving, joining: !old && !node }
      return [
        {
          ...member,
          ...this.releases.standingOf(member),
          ready: old ? node?.ready === true && !machine.waitingFor : reason === undefined,
          hostsThisRun: node !== undefined && node.name === this.env.runnerNode,
          refused: old && node !== undefined && pool.wouldRefuse(node, index.podsOn(node), index.budgetsOf)
        }
      ]
    })
    return { members, notReady }
  }

  private async stateOf(
    {
      members,
      leftBehind,
      allowedDisruptions,
      quota
    }: Pick<PacedState, 'members' | 'leftBehind' | 'allowedDisruptions' | 'quota'>,
    index: ClusterIndex
  ): Promise<PacedState> {
    const { tracker, clock, allow } = this.env
    const { name, settings, commands } = this.spec
    const now = clock.now()
    const displaced = tracker.displacedBy(name)
    const timed = this.work.update(members, index, now)
    // For a pod that only asks not to be disrupted, the controller has its own rules.
    const finishing = index.cluster.pods.filter((pod) => timed.has(pod.uid) && endsByItself(pod))
    return {
      policy: {
        ...policyOf(settings, members.length, false),
        gated: settings.gates.length > 0 || commands !== undefined
      },
      cluster: index.cluster,
      members,
      leftBehind,
      allowedDisruptions,
      desired: members.length,
      surge: 0,
      quota,
      proven: this.proven,
      halted: !this.isGoingBack && isAnyLate(displaced, index, now),
      softTainted: new Set(),
      tracker,
      displaced,
      allow,
      finishing: new Set(finishing.map(({ uid }) => uid)),
      recovering: await this.recovery.update(members, index, false),
      awaitsAfterNode: false
    }
  }

  private noteProof(members: PacedMember[], notReady: Map<string, string>, index: ClusterIndex): void {
    const hasNoPods = members.every(({ node }) => index.drainablePods(node).length === 0)
    const isAnyUp = members.some(({ old, ready }) => !old && ready)
    this.proven ||= this.isGoingBack || isProven(members, index) || (hasNoPods && isAnyUp)
    const isTrying = notReady.size > 0 || members.some(({ stage }) => stage !== 'serving')
    if (this.proven || isAnyUp || !isTrying) this.unproven.clear()
    if (!this.proven) for (const [id, reason] of notReady) this.unproven.set(id, reason)
  }

  /** Takes up the workloads that lack a pod on a new node. */
  private adoptShortWorkloads(members: PacedMember[], index: ClusterIndex): void {
    const { tracker, clock, allow } = this.env
    const fresh = new Set(members.flatMap(({ old, node }) => (old ? [] : (node?.name ?? []))))
    for (const { workload, pod } of causedByRoll(shortWorkloads(index, fresh), this.spec.unwellBefore, allow))
      if (pod.node) tracker.adopt(pod, workload.replicas, clock.now(), this.spec.name)
  }
}
