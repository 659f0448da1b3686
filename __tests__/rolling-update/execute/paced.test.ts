/** Groups whose own controller drains and replaces, in virtual time. */
import { Stuck } from '../../../src/model/errors.js'
import { pod } from '../../support/cluster.js'
import { hold, updatePod } from '../../support/simulation.js'
import { virtualController } from '../../support/virtual-controller.js'
import { HOUR, MINUTE, virtualRollout } from '../../support/virtual-rollout.js'

const healthCheck = { command: ['check'], timeout: 1 }
const gates = [{ resource: 'backups.example.com', field: ['status', 'phase'], notEquals: ['Running'], timeout: HOUR }]
const object = (status) => ({ metadata: { name: 'main', namespace: 'default' }, status })
/** A pod on each node, which can move only to a new one. */
const onePerNode = (size, more = {}) => ({ size, zones: 1, apps: [{ replicas: size, apart: true, ...more }] })
const DATABASE = { kind: 'Cluster', labels: { 'cnpg.io/instanceRole': 'replica', 'cnpg.io/cluster': 'main' } }

function controlled(shape, options = {}, timings = {}) {
  const rollout = virtualRollout(shape, timings)
  const controller = virtualController(rollout, options)
  return {
    ...rollout,
    controller,
    roll: (settings, more = {}) => rollout.roll(settings, { delegate: controller.delegate, ...more }),
    order: () => controller.begun.map(({ node }) => node),
    minutes: () => controller.begun.map(({ at }) => Math.floor(at / MINUTE))
  }
}

function addJob(rollout, node, endsAt = Infinity) {
  const job = pod({ name: `job${node.at(-1)}-1`, node, requests: { cpu: 100 }, ownerKind: 'Job' })
  rollout.cluster.putPod(job)
  rollout.at(endsAt, () => rollout.cluster.removePod(job.uid))
}

/** The database is unwell for ten minutes after it has lost a pod. */
function withDatabase(options) {
  const rollout = controlled(onePerNode(3, DATABASE), { width: 3, ...options })
  const isUnwell = () => rollout.requests('evict').some(({ at }) => rollout.seconds() < at + 10 * MINUTE)
  rollout.cluster.list = async () => [object({ phase: isUnwell() ? 'Failing over' : 'Cluster in healthy state' })]
  return rollout
}

describe('a paced group', () => {
  test('takes a canary, soaks, and is checked after each wave, however wide its budget is', async () => {
    const rollout = controlled(onePerNode(7), { width: 7 })
    const left = []
    const check = () => (left.push(rollout.old().length), 0)
    const settings = { canary: { count: 1, soak: 20 * MINUTE }, waves: [2, 4], healthCheck, timeout: 15 * MINUTE }
    expect((await rollout.roll(settings, { check })).error).toBeUndefined()
    expect(left).toEqual([6, 4, 0])
    expect(rollout.minutes().slice(0, 2)).toEqual([0, 20])
  })

  test('with no settings, goes as wide as its budget once a new node has run a pod', async () => {
    const rollout = controlled(onePerNode(5), { width: 3 }, { boot: () => 2 * MINUTE })
    expect((await rollout.roll()).error).toBeUndefined()
    expect(rollout.minutes()).toEqual([0, 2, 2, 2, 4])
  })

  test.each([
    ['never joins', { boot: () => Infinity }, 'the new machine `new-0` is still waiting for its node to join', 5],
    ['starts no pod', { start: () => Infinity }, '`default/app0` has not recovered 15 min after it was moved', 4]
  ])('stops at the first node when its successor %s', async (_, timings, cause, spared) => {
    const rollout = controlled(onePerNode(5), { width: 5 }, timings)
    expect((await rollout.roll()).error.message).toContain(cause)
    expect([rollout.order(), rollout.old().length]).toEqual([['old-0'], spared])
  })

  test('stops when the pods of the canary fail during the soak', async () => {
    const rollout = controlled(onePerNode(3))
    rollout.at(5 * MINUTE, () => updatePod(rollout, ({ node }) => node === 'new-0', { ready: false }))
    const { error } = await rollout.roll({ canary: { count: 1, soak: 10 * MINUTE } })
    expect([error.message, rollout.order()]).toEqual([expect.stringContaining('has not recovered'), ['old-0']])
  })

  test('a canary whose pods went to old nodes proves nothing, so another goes before the soak', async () => {
    const rollout = controlled({ size: 3, zones: 1, apps: [{ replicas: 3 }] })
    const addNode = rollout.cluster.addNode.bind(rollout.cluster)
    rollout.cluster.addNode = (node, pods) => addNode(node.name === 'new-0' ? { ...node, allocatable: {} } : node, pods)
    expect((await rollout.roll({ canary: { count: 1, soak: 20 * MINUTE } })).error).toBeUndefined()
    expect(rollout.minutes().map((minute) => minute > 20)).toEqual([false, false, true])
  })

  test('a run that is interrupted in the soak is carried on with no second canary', async () => {
    const rollout = controlled(onePerNode(3), { width: 2 })
    const settings = { canary: { count: 1, soak: 20 * MINUTE } }
    expect((await rollout.roll(settings, { interruptAt: 10 * MINUTE })).error.reason).toBe('interrupted')
    expect((await rollout.roll(settings)).error).toBeUndefined()
    expect(rollout.minutes()).toEqual([0, 20, 20])
  })

  test('waits for a Job, on a node that takes no new work, while the other nodes go', async () => {
    const rollout = controlled(onePerNode(3))
    addJob(rollout, 'old-0', 20 * MINUTE)
    let cordoned
    rollout.at(10 * MINUTE, () => (cordoned = rollout.cordoned()))
    const { error, cutShort, waits } = await rollout.roll({ timeout: 10 * MINUTE })
    expect([error, cutShort, cordoned]).toEqual([undefined, undefined, ['old-0']])
    expect([rollout.order(), rollout.minutes()[2]]).toEqual([['old-1', 'old-2', 'old-0'], 20])
    expect(waits.map(({ what }) => what)).toContain('`default/job0` to finish')
  })

  test('holds a released node again when a Job lands on it, and names one that outlasts its time', async () => {
    const rollout = controlled(onePerNode(1))
    rollout.at(5, () => addJob(rollout, 'old-0'))
    const { cutShort } = await rollout.roll()
    expect(rollout.minutes()).toEqual([30])
    expect(cutShort).toEqual(['`default/job0-1` was still running after 30 min, and was evicted from `old-0`.'])
  })

  test("takes an operator's nodes one at a time, each cordoned first, and ends once it has recovered", async () => {
    const rollout = withDatabase()
    const { error, at } = await rollout.roll()
    expect([error, rollout.minutes()]).toEqual([undefined, [0, 10, 21]])
    expect(rollout.requests('close').map(({ node }) => node)).toEqual(rollout.order())
    expect(at).toBeGreaterThan(31 * MINUTE)
  })

  test("releases no node while the user's gate is shut, but for a rollback", async () => {
    const rollout = controlled(onePerNode(2))
    rollout.cluster.list = async () => [object({ phase: 'Running' })]
    expect((await rollout.roll({ gates })).error.message).toContain('the gate `backups.example.com` is not healthy')
    expect(rollout.order()).toEqual([])
    const settings = { gates, healthCheck, canary: { count: 1, soak: HOUR } }
    expect((await rollout.roll(settings, { reason: 'rollback', check: () => 1 })).error).toBeUndefined()
    expect(rollout.minutes()).toEqual([60, 60])
  })

  test.each([true, false])('a rollback ends only once the pods that it rescues are Ready, paced: %s', async (paced) => {
    const rollout = controlled(onePerNode(1), { paced }, { start: () => 5 * MINUTE })
    updatePod(rollout, () => true, { ready: false, trouble: 'CrashLoopBackOff' })
    expect((await rollout.roll({}, { reason: 'rollback' })).error).toBeUndefined()
    expect([rollout.old(), rollout.podsUp()]).toEqual([[], 1])
  })

  test('runs no command while a schedule lets no node go, and none for more nodes than the budget takes', async () => {
    const rollout = controlled(onePerNode(3))
    rollout.controller.width = 0
    rollout.at(HOUR, () => (rollout.controller.width = 1))
    const calls = []
    const check = ({ argv, env }) => (calls.push(`${argv} ${env.SKEWLESS_NODE} ${rollout.seconds() >= HOUR}`), 0)
    const commands = { beforeNode: { command: ['before'] }, afterNode: { command: ['after'] } }
    expect((await rollout.roll(commands, { check })).error).toBeUndefined()
    expect(calls).toEqual([0, 1, 2].flatMap((at) => [`before old-${at} true`, `after old-${at} true`]))
  })

  test('a node that the controller passes over lets the others go first, and then runs out the time', async () => {
    const rollout = controlled(onePerNode(3), { ignores: ['old-0'] })
    const { error } = await rollout.roll({ timeout: HOUR })
    expect(error.message).toBe('Gave up after 1 h of waiting for the controller.')
    expect(rollout.order()).toEqual(['old-1', 'old-2'])
  })

  test('keeps its hold on a node that the user holds, and ends without it', async () => {
    const rollout = controlled(onePerNode(4))
    rollout.at(15, () => hold(rollout, 'old-2'))
    const { error, leftBehind } = await rollout.roll({ canary: { count: 1, soak: 0 } }, { skipped: ['old-0'] })
    expect([error, rollout.order(), [...rollout.controller.held]]).toEqual([
      undefined,
      ['old-1', 'old-3'],
      ['old-0', 'old-2']
    ])
    expect(leftBehind).toMatchObject([
      { name: 'old-0', why: 'skipped' },
      { name: 'old-2', why: 'held' }
    ])
  })

  test('a canary that is short of nodes still needs its approval when the holds are lifted in its soak', async () => {
    const rollout = controlled(onePerNode(4))
    const held = ['old-1', 'old-2', 'old-3']
    for (const name of held) hold(rollout, name)
    rollout.at(10 * MINUTE, () => held.forEach((name) => hold(rollout, name, 'false')))
    const { error } = await rollout.roll({ canary: { count: 2, soak: HOUR }, approval: 'canary' })
    expect([error?.reason, rollout.order()]).toEqual(['approval', ['old-0', 'old-1']])
  })

  test('tells of each node that is cordoned during the roll, for its Event', async () => {
    const rollout = controlled(onePerNode(3))
    rollout.at(1, () => rollout.cluster.updateNode('old-1', () => ({ cordoned: true })))
    const told = []
    const withLock = ({ options }) => (options.drains = { cordoned: (node) => told.push(node) })
    expect((await rollout.roll({}, { withLock })).error).toBeUndefined()
    expect(told).toContain('old-1')
  })

  test('goes on past a drain that hangs, even in a wave, and then names the node', async () => {
    const apps = [
      { replicas: 1, limit: { minAvailable: 1 } },
      { replicas: 4, apart: true }
    ]
    const rollout = controlled({ size: 4, zones: 1, apps }, { width: 2 })
    const { error, leftBehind } = await rollout.roll({ waves: [1], timeout: 2 * HOUR })
    expect([error instanceof Stuck, rollout.old()]).toEqual([true, ['old-0']])
    expect(error.message).toContain('That leaves `old-0`.')
    expect(leftBehind).toEqual([
      { name: 'old-0', why: 'stuck', cause: expect.stringContaining('budget `default/app0`') }
    ])
  })

  test('keeps the node that the run is on for a later run', async () => {
    const rollout = controlled(onePerNode(2))
    expect((await rollout.roll({}, { runnerNode: 'old-0' })).error.reason).toBe('handover')
    expect(rollout.old()).toEqual(['old-0'])
  })
})

describe('a group that cannot be paced', () => {
  test("is asked for its change only once the user's gate passes", async () => {
    const rollout = controlled(onePerNode(2), { paced: false })
    rollout.cluster.list = async () => [object({ phase: rollout.seconds() < 5 * MINUTE ? 'Running' : 'Completed' })]
    expect((await rollout.roll({ gates })).error).toBeUndefined()
    expect(Math.floor(rollout.controller.requestedAt / MINUTE)).toBe(5)
  })

  test('is not asked while an operator is unwell', async () => {
    const rollout = withDatabase({ paced: false })
    rollout.cluster.list = async () => [object({ phase: 'Failing over' })]
    expect((await rollout.roll()).error.message).toMatch(/CloudNativePG.* is not healthy/)
    expect(rollout.controller.requestedAt).toBeUndefined()
  })

  test('is done only once its operators have recovered', async () => {
    const rollout = withDatabase({ paced: false })
    const { error, at } = await rollout.roll()
    expect([error, at > rollout.requests('evict').at(-1).at + 10 * MINUTE - 1]).toEqual([undefined, true])
  })
})
