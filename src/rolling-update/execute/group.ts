import { z } from 'zod'
import { qualifiedName } from '../../model/cluster.js'
import type { RolloutSettings } from '../../model/declaration.js'
import { Failure, Pause } from '../../model/errors.js'
import { type Checkpoint, NAMES } from '../../providers/contract/phase-context.js'
import { inParallel } from '../../util/concurrency.js'
import { code } from '../../util/text.js'
import { spreadOf } from '../decide/spread.js'
import { type Member, policyOf, type Wave, wavesOf } from '../decide/state.js'
import { zonesToKeep } from '../decide/zones.js'
import { LeftBehind, reportLeftBehind } from './left-behind.js'
import { REHEARSAL } from './rehearsal-gate.js'
import { type Observation, remainingIn, RollingUpdate } from './rolling-update.js'
import { causedByRoll, shortWorkloads } from './short-workloads.js'
import type { RollEnvironment, RollSpec } from './spec.js'
import { evenZones, leaveNeededSurge, removeSurge } from './surge.js'

const WRITES_AT_ONCE = 16

/** What a resumed roll cannot tell from the cluster. */
export const groupProgressSchema = z.object({
  total: z.number(),
  wavesPassed: z.number(),
  unwellBefore: NAMES,
  zones: z.record(z.string(), z.number()).optional(),
  /** The loads that its nodes are to end between. */
  band: z.tuple([z.number(), z.number()]).optional()
})
type GroupProgress = z.infer<typeof groupProgressSchema>

export interface GroupSpec extends Pick<
  RollSpec,
  'name' | 'pool' | 'version' | 'metadata' | 'commands' | 'rehearse' | 'isOld' | 'onUpgraded'
> {
  settings: RolloutSettings
  /** An autoscaler would add a node for a pod that finds no room. */
  autoscaled: boolean
  /** A rollback has no canary, waves, soak, gate or health check. */
  isRollback: boolean
  /** The nodes of other groups that are yet to be rolled. They get the soft taint too, so that no pod moves twice. */
  laterNodes: string[]
  /** Ends the roll at the first drain that times out, for a simulation that only asks whether one does. */
  stopsWhenStuck?: boolean
}

/** What happens between waves, and what is stored so that another run can carry on. */
export interface Gates {
  checkpoint: Checkpoint<GroupProgress>
  /** The nodes of a blue/green roll that is soaking. They stay cordoned between runs. */
  blueNodes: Pick<Checkpoint<string[]>, 'set' | 'clear'>
  /** The nodes that could not be drained. The next run takes them last. */
  stuckNodes: Checkpoint<string[]>
  /** `wave` is absent for the soak of a blue/green roll. */
  soak(seconds: number, what: string, wave?: number): Promise<void>
  passHealthCheck(): Promise<void>
  /** Pauses the run, unless a person has approved this wave. */
  requireApproval(what: string, wave: number): void
}

/** Replaces or upgrades a group's old machines wave by wave, and leaves the group at its own size with no marks. */
export async function rollGroup(env: RollEnvironment, group: GroupSpec, gates: Gates): Promise<void> {
  const { cluster, tracker, clock } = env
  const { name, pool, isRollback } = group
  // What the rollout broke must not stand in the way of undoing it.
  const settings = isRollback ? { ...group.settings, gates: [] } : group.settings
  const { desired, surge } = await pool.view()
  const policy = { ...policyOf(settings, desired - surge, pool.kind === 'in-place'), autoscaled: group.autoscaled }
  // Without a surge, no new node comes before an old one has been drained.
  const rehearse = policy.maxSurge > 0 ? group.rehearse : undefined
  // The clean-up tries again, and reports what it cannot give back.
  const giveBack = async (machines?: string[]) => {
    if (pool.kind !== 'replacing') return
    await removeSurge(env, { ...group, pool }, machines).catch((error: unknown) => {
      if (!(error instanceof Failure) || env.signal.aborted) throw error
    })
  }
  const spec: RollSpec = {
    ...group,
    settings,
    policy,
    rehearse,
    giveBack,
    action: 'replaced',
    trustsNewNodes: isRollback
  }
  // Blue/green drains every node at once.
  const last = settings.strategy === 'rolling' ? gates.stuckNodes.get() : []
  const left = group.stopsWhenStuck
    ? undefined
    : new LeftBehind(env, last, (nodes, stuck) => {
        reportLeftBehind(env, nodes)
        return stuck.length > 0 ? gates.stuckNodes.set(stuck) : gates.stuckNodes.clear()
      })
  const update = new RollingUpdate(env, spec, left)

  const first = await update.sync()
  const resumed = gates.checkpoint.get()
  const spread = spreadOf(first.state, first.index)
  const progress: GroupProgress = resumed ?? { ...initialProgress(first), band: spread.band }
  await gates.checkpoint.set(progress)
  policy.zones = progress.zones
  if (settings.drainAhead !== true) policy.spread = { ...spread, band: progress.band ?? spread.band }
  if (resumed) {
    update.assumeDisrupted(first)
    for (const { workload, pod } of causedByRoll(shortWorkloadsIn(first), progress.unwellBefore, env.allow))
      tracker.adopt(pod, workload.replicas, clock.now(), name)
  }
  if (!rehearse) await rehearseWithoutNewNodes(env, group, first)
  await inParallel(group.laterNodes, WRITES_AT_ONCE, (node) => cluster.setMarks(node, (marks) => [...marks, 'steer']))

  if (!isRollback && settings.strategy === 'blue-green') await switchToGreen(update, group, gates, progress)
  const held = () => left?.nodes.filter(({ why }) => why !== 'stuck').length ?? 0
  const waves = followingHolds(
    held(),
    () => update.sync().then(held),
    (count) => (!isRollback && settings.strategy === 'rolling' ? wavesOf(settings, progress.total - count, policy) : [])
  )
  await gates.blueNodes.clear()
  let old: Member[]
  do {
    if (await passWaves(update, name, waves, gates, progress)) await update.replaceAll()
    left?.takeLast()
    old = (await update.sync()).state.members.filter((member) => member.old)
  } while (old.some((member) => !member.hostsThisRun))
  const [own] = old
  if (own) throw new Pause('handover', `Only ${code(own.node?.name ?? own.id)} is left, and this run is on it.`)
  const stuck = left?.failure()
  if (stuck) {
    await giveBack()
    throw Object.assign(stuck, { canaryPassed: progress.wavesPassed > 0 })
  }

  if (pool.kind === 'replacing') {
    if (group.autoscaled) await leaveNeededSurge(env, { ...group, pool })
    await removeSurge(env, { ...group, pool })
    if ((await pool.view()).zonesUnbalanced) {
      await evenZones(env, { ...group, pool })
      // That has moved pods again, and may have left a node empty.
      await new RollingUpdate(env, spec, left).replaceAll()
    }
  }
  const nodes = nodeNames(await new RollingUpdate(env, spec).sync())
  await inParallel(nodes, WRITES_AT_ONCE, (node) => cluster.setMarks(node, () => []))
  await gates.stuckNodes.clear()
  await gates.checkpoint.clear()
}

async function rehearseWithoutNewNodes(env: RollEnvironment, group: GroupSpec, observed: Observation): Promise<void> {
  if (!group.rehearse) return
  const pods = observed.state.members.flatMap(({ old, node }) => (old ? observed.index.notYetEvicted(node) : []))
  env.progress.waiting(REHEARSAL)
  await group.rehearse(pods, group.pool.kind === 'in-place' ? nodeNames(observed) : [], env.signal)
  env.progress.waiting(undefined)
}

/** The waves of the nodes that are not held. They are laid out anew, as another array, when a hold is lifted. */
export function followingHolds(
  heldAtStart: number,
  countHeld: () => Promise<number>,
  wavesWithout: (held: number) => Wave[]
): () => Promise<Wave[]> {
  let fewest = heldAtStart
  let waves = wavesWithout(fewest)
  return async () => {
    const held = fewest > 0 ? await countHeld() : 0
    if (held < fewest) waves = wavesWithout(held)
    fewest = Math.min(fewest, held)
    return waves
  }
}

/** Takes the waves that are left, each with its soak and health check. False if they ran out of nodes to take. */
export async function passWaves(
  update: Pick<RollingUpdate, 'replaceAllBut'> & { waitUntilHealthy(): Promise<unknown> },
  name: string,
  currentWaves: () => Promise<Wave[]>,
  gates: Gates,
  progress: GroupProgress
): Promise<boolean> {
  for (;;) {
    const waves = await currentWaves()
    const at = progress.wavesPassed
    const wave = waves[at]
    if (!wave) return true
    const { old, isExhausted } = await update.replaceAllBut(Math.max(0, progress.total - wave.upTo))
    const replaced = progress.total - old
    if (isExhausted && replaced <= (waves[at - 1]?.upTo ?? 0)) return false
    await gates.soak(wave.soak, `the canary of ${code(name)}`, at)
    if (wave.soak > 0) await update.waitUntilHealthy()
    await gates.passHealthCheck()
    // With the nodes that are no longer held, this wave may be larger, or need an approval.
    if (waves !== (await currentWaves())) continue
    // A wave that is short of nodes is checked, and has yet to pass.
    if (isExhausted && replaced < wave.upTo) return false
    if (wave.approval) gates.requireApproval(`${wave.approval} of ${code(name)}`, at)
    progress.wavesPassed = at + 1
    await gates.checkpoint.set({ ...progress })
  }
}

/** Moves every pod to a whole new set of nodes, and keeps the old set through the soak. */
async function switchToGreen(
  update: RollingUpdate,
  { name, settings }: GroupSpec,
  gates: Gates,
  progress: GroupProgress
): Promise<void> {
  if (progress.wavesPassed > 0) return
  if ((await update.drainAll()).isExhausted) return
  const nodes = nodeNames(await update.sync())
  await gates.passHealthCheck()
  await gates.blueNodes.set(nodes)
  await gates.soak(settings.soak, `the new nodes of ${code(name)}`)
  if (settings.soak > 0) await gates.passHealthCheck()
  progress.wavesPassed = 1
  await gates.checkpoint.set({ ...progress })
}

const nodeNames = ({ state }: Observation) => state.members.flatMap(({ node }) => node?.name ?? [])

const shortWorkloadsIn = (observed: Observation) => shortWorkloads(observed.index, new Set(nodeNames(observed)))

function initialProgress(observed: Observation): GroupProgress {
  const { state, index, pool } = observed
  const { leftBehind = [] } = state
  const old = state.members.filter((member) => member.old)
  const moving = old.flatMap(({ node }) => index.drainablePods(node))
  return {
    total: remainingIn(state).old,
    wavesPassed: 0,
    unwellBefore: shortWorkloadsIn(observed).map(({ workload }) => qualifiedName(workload)),
    zones:
      pool.canTargetZone && pool.surge === 0
        ? zonesToKeep([...state.members, ...leftBehind], moving, state.cluster.claims)
        : undefined
  }
}
