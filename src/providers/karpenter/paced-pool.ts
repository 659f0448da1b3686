/** A NodePool as the paced update sees it. Karpenter launches, drains and terminates, and Skewless says which node is next. */
import { z } from 'zod'
import { KubeError } from '../../clients/kube/error.js'
import type { Budget, Node, Pod } from '../../model/cluster.js'
import { Failure } from '../../model/errors.js'
import { code, listNames } from '../../util/text.js'
import type { PacedMachine, PacedPool, PacedView } from '../contract/paced-pool.js'
import type { Checkpoint, PhaseContext } from '../contract/phase-context.js'
import type { GroupStep } from '../contract/roles.js'
import { budgetsOf, widthOf } from './budgets.js'
import { classLag, differsFromPool, nodeNameOf, nodesBehind, ROLLED_AT, rolledAtOf } from './drift.js'
import { releasePool } from './hold.js'
import { isNodeHeld, isShieldedByUser, setNodeHeld, setNodesHeld } from './node-hold.js'
import { hasCondition, type NodeClaim, type PoolOptions, type PoolView } from './objects.js'
import { claimPath, membersOf, poolNameOf, poolPath, readPool } from './objects.js'
import type { PoolDetail } from './observe.js'
import { unsynced } from './pins.js'
import { isDisrupted, isEvicted, isShielded } from './pods.js'
import { waitForKarpenter } from './stalls.js'

type Step = GroupStep<PoolOptions, PoolDetail>

/** Karpenter sets and clears `Drifted` a moment after an edit, so the conditions must have stood for this long. */
const SETTLE_MILLISECONDS = 3000

/** When the newest NodeClaim that the roll set out to replace was created. Later ones are of the change. */
export const rollBoundary = (run: PhaseContext, pool: string): Checkpoint<number> =>
  run.checkpoint(`karpenter/${pool}/boundary`, z.number())

const createdAt = ({ metadata }: NodeClaim) => Date.parse(metadata.creationTimestamp ?? '')

export class KarpenterPool implements PacedPool {
  private readonly name: string
  private drifted?: { claims: string; since: number }
  private isSettled = false
  private withDeadline = new Set<string>()
  private deletable = new Set<string>()
  /** The NodeClaims that this run has no right to delete. */
  private readonly undeleted = new Set<string>()

  constructor(
    private readonly run: PhaseContext,
    private readonly step: Step
  ) {
    this.name = poolNameOf(step.declared)
  }

  async view(all: Node[]): Promise<PacedView> {
    const { run, name } = this
    const nodes = membersOf(name, all)
    const view = await readPool(run.clients.kube, name)
    const lag = await this.lagOf(view, nodes)
    if (lag) await setNodesHeld(run.clients.kube, nodes, true)
    const behind = new Set(nodesBehind(view, nodes, this.step.phase.version))
    const isOld = (claim: NodeClaim) => behind.has(nodeNameOf(claim))
    const boundary = rollBoundary(run, name)
    const old = view.claims.filter(isOld)
    if (!lag && boundary.get() === undefined && old.length > 0) await boundary.set(Math.max(...old.map(createdAt)))
    const since = boundary.get() ?? Infinity
    const isOfChange = (claim: NodeClaim) => this.step.phase.reason === 'rollback' || createdAt(claim) > since
    this.withDeadline = new Set(view.claims.filter(({ spec }) => spec?.terminationGracePeriod).map(nodeNameOf))
    this.deletable = new Set(view.claims.flatMap(({ metadata }) => (metadata.deletionTimestamp ? [] : metadata.name)))

    const claimed = new Set(view.claims.map(nodeNameOf))
    const unclaimed = nodes.filter((node) => !claimed.has(node.name) && behind.has(node.name))
    const machines = [
      // A claim that the cloud has no capacity for is no machine. Karpenter drops it, and tries another type.
      ...view.claims
        .filter((claim) => hasCondition(claim, 'Launched'))
        .map((claim) => machineOf(claim, isOld(claim), !lag && isOld(claim) && isOfChange(claim))),
      ...unclaimed.map(({ name: id }) => ({ id, node: { name: id }, outdated: true, leaving: false, abandoned: false }))
    ]
    const size = view.claims.filter((claim) => hasCondition(claim, 'Initialized')).length
    const budgets = budgetsOf(view.pool)
    const widthUnder = (some: typeof budgets) => widthOf(some, Math.max(1, size), run.clock.now())
    return {
      lag,
      machines,
      allowedDisruptions: widthUnder(budgets),
      allowedWithoutSchedules: widthUnder(budgets.filter(({ schedule }) => !schedule)),
      isReverted: old.every(isOfChange) && since < Infinity && !view.claims.every(isOfChange),
      waitingFor: lag ?? this.waitForDeletion(view) ?? (await waitForKarpenter(run, view, nodes, behind))
    }
  }

  isHeld = isNodeHeld

  isLeaving = isDisrupted

  setHeld(node: string, isHeld: boolean): Promise<void> {
    return setNodeHeld(this.run.clients.kube, node, isHeld)
  }

  /** With a `terminationGracePeriod`, no pod keeps a node. */
  wouldRefuse(node: Node, pods: Pod[], budgetsOfPod: (pod: Pod) => Budget[]): boolean {
    const isKept = (pod: Pod) => isEvicted(pod) && budgetsOfPod(pod).some(({ status }) => !status?.disruptionsAllowed)
    const keepsIt = (pod: Pod) => isShielded(pod, this.run.clock.now()) || isKept(pod)
    return isShieldedByUser(node) || (!this.withDeadline.has(node.name) && pods.some(keepsIt))
  }

  /** Karpenter drains a deleted NodeClaim by eviction, and launches nodes for its pods. */
  async discard(claim: string): Promise<void> {
    const { clients, progress } = this.run
    if (!this.deletable.has(claim)) return
    try {
      await clients.kube.delete(claimPath(claim))
      progress.changed(`Deleted the NodeClaim ${code(claim)}, which is broken and of a change that no longer stands.`)
    } catch (error) {
      if (!KubeError.is(error, 403)) throw error
      this.undeleted.add(claim)
    }
  }

  private waitForDeletion({ claims }: PoolView): string | undefined {
    const left = claims.flatMap(({ metadata: { name, deletionTimestamp } }) =>
      this.undeleted.has(name) && !deletionTimestamp ? name : []
    )
    return left.length > 0
      ? `someone to delete the broken NodeClaim ${listNames(left)}, which this run has no right to`
      : undefined
  }

  /** Gets the pool ready for a release, and says what that waits for. Any sooner, a successor could be outdated too. */
  private async lagOf(view: PoolView, nodes: Node[]): Promise<string | undefined> {
    const { run, name, step } = this
    const unapplied = unsynced(run.declaration, view)
    if (unapplied && this.isSettled) {
      throw new Failure(
        `The NodePool ${code(name)} or its class was changed during the roll, and no longer matches this run's files.`,
        'Run again on the commit that has that change.'
      )
    }
    const lag = unapplied ?? classLag(view, nodes, step.phase.version)
    const marking = `Karpenter to mark the nodes of ${code(name)} that have drifted`
    if (lag !== undefined || (await force(run, step, view))) {
      this.isSettled = false
      this.drifted = undefined
      return lag ?? marking
    }
    // The nodes' own holds take over from the budget, which this view still shows.
    return !this.hasSettled(view) || (await releasePool(run, name)) ? marking : undefined
  }

  private hasSettled(view: PoolView): boolean {
    const now = this.run.clock.now()
    const claims = view.claims.flatMap((claim) => (hasCondition(claim, 'Drifted') ? claim.metadata.name : [])).join()
    if (claims !== this.drifted?.claims) this.drifted = { claims, since: now }
    this.isSettled ||= view.claims.every(differsFromPool(view)) || now - this.drifted.since >= SETTLE_MILLISECONDS
    return this.isSettled
  }
}

function machineOf(claim: NodeClaim, outdated: boolean, abandoned: boolean): PacedMachine {
  const { name: id, deletionTimestamp } = claim.metadata
  const isUp = hasCondition(claim, 'Initialized')
  return {
    id,
    node: { name: nodeNameOf(claim) },
    outdated,
    abandoned,
    leaving: deletionTimestamp !== undefined,
    waitingFor: isUp ? undefined : 'Karpenter to find it initialized'
  }
}

/** Marks the template, unless the forced nodes differ from it already. Says whether it did. */
async function force(run: PhaseContext, { forced }: Step, { pool, claims }: PoolView): Promise<boolean> {
  const names = new Set(forced.map((node) => node.name))
  const now = rolledAtOf(pool)
  const mark = new Date(run.startedAt).toISOString()
  const isNeeded = claims.some(
    ({ metadata, status }) => names.has(status?.nodeName ?? '') && metadata.annotations?.[ROLLED_AT] === now
  )
  if (!isNeeded || now === mark) return false
  const { name } = pool.metadata
  await run.clients.kube.patch(poolPath(name), {
    spec: { template: { metadata: { annotations: { [ROLLED_AT]: mark } } } }
  })
  run.progress.changed(
    `Marked the template of the NodePool ${code(name)} with ${code(ROLLED_AT)}, so that every node drifts.`
  )
  return true
}
