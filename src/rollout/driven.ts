import { hasAutoscaler } from '../knowledge/autoscalers.js'
import type { Node } from '../model/cluster.js'
import { Pause } from '../model/errors.js'
import { CONTROL_PLANE_KEY } from '../model/journal.js'
import type { Minor } from '../model/version.js'
import type { MachinePool } from '../providers/contract/machine-pool.js'
import { type Checkpoint, NAMES, type PhaseContext } from '../providers/contract/phase-context.js'
import type { DrivenProvider, GroupStep } from '../providers/contract/roles.js'
import { policyOf } from '../rolling-update/decide/state.js'
import { type Gates, groupProgressSchema, type GroupSpec, rollGroup } from '../rolling-update/execute/group.js'
import { RollingUpdate } from '../rolling-update/execute/rolling-update.js'
import type { RollEnvironment } from '../rolling-update/execute/spec.js'
import { code } from '../util/text.js'
import { noteDownPods } from './down-pods.js'
import { passHealthCheck, requireApproval, soak } from './gates.js'
import type { LockedCluster } from './locked-cluster.js'
import { nodeCommandsOf } from './node-commands.js'
import { rehearsePulls, rehearsesPulls } from './rehearsal/pulls.js'

const POOL_RESYNC_SECONDS = 10

export const blueNodes = (store: Pick<PhaseContext, 'checkpoint'>, group: string): Checkpoint<string[]> =>
  store.checkpoint(`blue/${group}`, NAMES)

/** Connects the rolling update to the live cluster. */
export function startRollEnvironment(locked: LockedCluster, run: PhaseContext): RollEnvironment {
  const { clock, signal, progress, snapshot } = run
  return {
    cluster: locked.startWatching(snapshot),
    clock,
    signal,
    progress,
    tracker: locked.tracker,
    runnerNode: snapshot.runnerNode,
    skipped: snapshot.skipped,
    resyncSeconds: POOL_RESYNC_SECONDS,
    reasonToWindDown: () => locked.reasonToWindDown(),
    whileDraining: locked.brake.whileDraining,
    allow: run.declaration.allow
  }
}

/** Rolls a group whose nodes Skewless drains itself. `laterNodes` are those of the groups that are yet to be rolled. */
export async function rollDriven(
  locked: LockedCluster,
  run: PhaseContext,
  provider: DrivenProvider,
  step: GroupStep,
  laterNodes: string[]
): Promise<void> {
  const { name, phase, declared } = step
  const env = startRollEnvironment(locked, run)
  const isRollback = phase.reason === 'rollback'
  const forced = new Set(step.forced.map((node) => node.uid))
  const waitForDownPods = await noteDownPods(env, step)
  await provider.retarget(run, step)
  const group: GroupSpec = {
    name,
    pool: shielded(locked, await provider.machinePool(run, step)),
    settings: declared.rollout,
    version: phase.version,
    metadata: declared,
    autoscaled: hasAutoscaler(run.snapshot),
    isRollback,
    commands: nodeCommandsOf(run, { name, version: phase.version, settings: declared.rollout }),
    laterNodes,
    rehearse: rehearsesPulls(run, step)
      ? (pods, nodes, signal) => rehearsePulls({ ...run, signal }, step, pods, { nodes, inPlace: provider.inPlace })
      : undefined,
    isOld: (machine, node) =>
      machine.outdated || (node !== undefined && (isOffVersion(node, phase.version) || forced.has(node.uid))),
    onUpgraded: ({ uid }) =>
      locked.journal.updateRollout(({ forced: left }) => {
        if (Object.hasOwn(left, name)) left[name] = left[name]?.filter((other) => other !== uid) ?? []
      })
  }
  await rollGroup(env, group, gatesOf(locked, run, step))
  await waitForDownPods()
}

/** A host is never left half upgraded by a pause or an abort. */
function shielded({ brake }: LockedCluster, pool: MachinePool): MachinePool {
  if (pool.kind !== 'in-place') return pool
  return {
    kind: 'in-place',
    view: () => pool.view(),
    upgrade: (node, version) => brake.withoutInterruption(() => pool.upgrade(node, version))
  }
}

export function gatesOf(locked: LockedCluster, run: PhaseContext, { name, phase, declared }: GroupStep): Gates {
  const direction = phase.reason === 'rollback' ? 'back' : 'forward'
  return {
    checkpoint: run.checkpoint(`roll/${phase.id}/${direction}`, groupProgressSchema),
    blueNodes: blueNodes(run, name),
    stuckNodes: run.checkpoint(`stuck/${name}`, NAMES),
    soak: (seconds, what, wave) =>
      soak(locked, run, wave === undefined ? phase.id : `${phase.id}/${wave}`, seconds, what),
    passHealthCheck: () => passHealthCheck(run, declared.rollout.healthCheck, phase),
    requireApproval: (what, wave) => {
      requireApproval(locked, run, `${phase.id}/${wave}`, what)
    }
  }
}

/** A node that has only just registered may not have reported its version. */
const isOffVersion = (node: Node, version: Minor) => node.version !== undefined && node.version !== version

/** Drains and upgrades one control-plane host, as a group of one. */
export async function upgradeHost(
  locked: LockedCluster,
  run: PhaseContext,
  version: Minor,
  name: string,
  upgrade: () => Promise<void>
): Promise<void> {
  if (name === run.snapshot.runnerNode) throw new Pause('handover', `${code(name)} is next, and this run is on it.`)
  const machines = [{ id: name, node: { name }, outdated: true }]
  const view = { machines, desired: 1, surge: 0, canTargetZone: false, zonesUnbalanced: false }
  const { rollout } = run.declaration.groupDefaults
  const env = startRollEnvironment(locked, run)
  await new RollingUpdate(env, {
    name,
    pool: shielded(locked, { kind: 'in-place', view: () => Promise.resolve(view), upgrade }),
    policy: policyOf({ ...rollout, strategy: 'rolling', maxUnavailable: 1 }, 1, true),
    settings: rollout,
    version,
    commands: nodeCommandsOf(run, { name: CONTROL_PLANE_KEY, version, settings: rollout }),
    action: 'replaced',
    trustsNewNodes: true,
    isOld: () => true
  }).replaceAll()
  await env.cluster.setMarks(name, () => [])
}
