/** A roll that cannot finish stops at its timeout, says why, and has terminated nothing that it should not. */
import { DEFAULT_ROLLOUT } from '../../../src/model/declaration.js'
import { Failure } from '../../../src/model/errors.js'
import { marksOn } from '../../../src/rolling-update/execute/marks.js'
import { removeSurge } from '../../../src/rolling-update/execute/surge.js'
import { startRollEnvironment } from '../../../src/rollout/driven.js'
import { phaseContextOf } from '../../../src/rollout/phase-context.js'
import { outsidePhases } from '../../../src/rollout/recorder.js'
import { snapshot } from '../../support/cluster.js'
import { HOUR, MINUTE, virtualRollout } from '../../support/virtual-rollout.js'

const ALL_OLD = ['old-0', 'old-1', 'old-2']
const { readyTimeout, drainTimeout } = DEFAULT_ROLLOUT
const LONE_POD = { replicas: 1, limit: { minAvailable: 1 } }

function expectFailure({ error, at }, message, seconds) {
  expect(error).toBeInstanceOf(Failure)
  expect({ message: error.message, at }).toEqual({ message: expect.stringMatching(message), at: seconds })
}

/** What the clean-up after a failure does to the group. Gives what it reports. */
async function giveBackSurge({ clock, underLock, start, group }) {
  const changes = []
  const progress = outsidePhases(() => undefined, changes)
  await clock.run(
    underLock({}, (locked) => {
      const env = startRollEnvironment(locked, phaseContextOf(locked, snapshot(start), progress, '1.32'))
      return removeSurge(env, { name: 'general', pool: group.pool, settings: DEFAULT_ROLLOUT, version: '1.32' })
    })
  )
  return changes
}

describe('readyTimeout', () => {
  test('a machine that never joins is named, and it is the one that the clean-up removes', async () => {
    const rollout = virtualRollout({}, { boot: () => Infinity })
    expectFailure(await rollout.roll(), /new machine `new-0` is still waiting for its node to join/, readyTimeout)
    expect(rollout.requests('evict')).toEqual([])
    expect(await giveBackSurge(rollout)).toEqual(['The extra machine `new-0` was drained and removed.'])
    expect(rollout.group.state()).toMatchObject({ desired: 3, surge: 0, machines: ALL_OLD.map((id) => ({ id })) })
  })

  test('a surge that an autoscaler has already taken away is not given back a second time', async () => {
    const rollout = virtualRollout({}, { boot: () => Infinity })
    await rollout.roll()
    await rollout.group.terminate({ id: 'new-0' }, true)
    expect(await giveBackSurge(rollout)).toEqual([])
    expect(rollout.old()).toEqual(ALL_OLD)
  })

  test('a machine that joins just in time is no failure', async () => {
    const rollout = virtualRollout({}, { boot: () => readyTimeout - 1 })
    expect((await rollout.roll()).error).toBeUndefined()
    expect(rollout.old()).toEqual([])
  })

  test('a launch that fails is reported in the cloud’s words, and the next run adds no second surge', async () => {
    const rollout = virtualRollout()
    const { group } = rollout
    const { launch, state } = Object.getPrototypeOf(group)
    group.launch = () => undefined
    group.state = () => ({ ...state.call(group), launchFailure: 'There is no capacity.' })
    expectFailure(await rollout.roll(), /^1 machine did not launch in 15 min: There is no capacity\.$/, readyTimeout)
    expect(await giveBackSurge(rollout)).toEqual([])

    Object.assign(group, { launch, state })
    rollout.at(readyTimeout + MINUTE, () => group.launch())
    expect((await rollout.roll()).error).toBeUndefined()
    expect(rollout.requests('scale-up')).toMatchObject([{ count: 1, at: 0 }])
    expect([rollout.old(), group.machines.length]).toEqual([[], 3])
  })

  test('nothing is terminated while a Ready new node cannot run a pod, and going back rescues that pod', async () => {
    const rollout = virtualRollout({}, { start: (_, node) => (node.name.startsWith('new') ? Infinity : 5) })
    const failed = await rollout.roll()
    // The first pod is evicted when the new node joins, and has stopped 3 s later.
    expectFailure(failed, /`default\/app0` has not recovered.*is not Ready on `new-0`/, 20 + 3 + readyTimeout)
    expect([rollout.old(), rollout.podsUp()]).toEqual([ALL_OLD, 5])

    rollout.revertTemplate()
    expect(await rollout.roll({}, { reason: 'rollback' })).toMatchObject({
      error: undefined,
      nodes: [{ name: 'new-0' }]
    })
    expect([rollout.old(), rollout.group.machines.length, rollout.podsUp()]).toEqual([ALL_OLD, 3, 6])
    expect(rollout.cordoned()).toEqual([])
  })

  test('going back names a pod that starts on no node, and still ends', async () => {
    const rollout = virtualRollout({}, { start: () => Infinity })
    await rollout.roll()
    rollout.revertTemplate()
    const { error, changes } = await rollout.roll({}, { reason: 'rollback' })
    expect([error, rollout.old(), rollout.group.machines.length]).toEqual([undefined, ALL_OLD, 3])
    expect(changes).toContainEqual(expect.stringMatching(/^The nodes are back\. Gave up .* `default\/app0`: 5 of 6/))
    expect([...rollout.cluster.nodes.values()].flatMap(marksOn)).toEqual([])
  })

  test('a run that resumes still waits for the workload that the last one left short', async () => {
    const rollout = virtualRollout({}, { start: (_, node) => (node.name.startsWith('new') ? Infinity : 5) })
    await rollout.roll({}, { interruptAt: MINUTE })
    expectFailure(await rollout.roll(), /`default\/app0` has not recovered/, MINUTE + readyTimeout)
  })

  test('pods that fit on no other node are named', async () => {
    const rollout = virtualRollout({ size: 1, apps: [{ replicas: 1 }] })
    const [pod] = rollout.cluster.pods.values()
    pod.placement = { nodeSelector: { 'kubernetes.io/hostname': 'old-0' } }
    expectFailure(
      await rollout.roll(),
      /None of `old-0` can be drained.*`default\/app0-0`, because of its node selector/,
      20 + readyTimeout
    )
  })

  test('a node that does not come back from an upgrade in place is named', async () => {
    const rollout = virtualRollout({ apps: [] }, { inPlace: true })
    rollout.group.upgrade = ({ name }) => rollout.cluster.updateNode(name, () => ({ ready: false }))
    expectFailure(await rollout.roll(), /waiting for `old-0` to be Ready on 1\.32/, readyTimeout)
    expect(rollout.cordoned()).toEqual(['old-0'])
  })
})

describe('drainTimeout', () => {
  test('names the budget, and the pod stays', async () => {
    const rollout = virtualRollout({ size: 1, apps: [LONE_POD] })
    const message = /^`old-0` was not drained in 30 min: the budget `default\/app0` allows no eviction/
    expectFailure(await rollout.roll(), message, 20 + drainTimeout)
    expect([[...rollout.cluster.pods.values()], rollout.old()]).toEqual([rollout.start.pods, ['old-0']])
  })

  test('gives the words of a refusal, after asking again every few seconds', async () => {
    const rollout = virtualRollout({ size: 1, apps: [{ replicas: 1 }] })
    const asked = []
    rollout.cluster.evict = async () => asked.push(rollout.seconds()) && { refusal: 'Frozen until Monday' }
    expectFailure(await rollout.roll({ drainTimeout: MINUTE }), /is refused \(Frozen until Monday\)/, 20 + MINUTE)
    const pauses = asked.slice(1).map((at, turn) => at - asked[turn])
    expect([pauses[0], Math.max(...pauses)]).toEqual([expect.closeTo(0.35), expect.closeTo(5.6)])
  })

  test('does not run out for the pods of a node that has died', async () => {
    const rollout = virtualRollout({ size: 1, apps: [{ replicas: 1 }] }, { stop: () => Infinity })
    rollout.at(21, () => rollout.cluster.updateNode('old-0', () => ({ ready: false })))
    expect((await rollout.roll()).error).toBeUndefined()
    const [{ at }] = rollout.requests('terminate')
    // The pod's grace period is 30 s, and the loop looks every 10 s.
    expect(at).toBeGreaterThan(21 + 30)
    expect(at).toBeLessThanOrEqual(21 + 30 + 10)
  })
})

describe('a drained node', () => {
  test('outlives its loadBalancerDelay, counted from the cordon', async () => {
    const rollout = virtualRollout()
    const { error, waits } = await rollout.roll({ loadBalancerDelay: HOUR })
    const cordons = rollout.requests('cordon')
    expect(error).toBeUndefined()
    expect(rollout.requests('terminate').map(({ at }, turn) => at - cordons[turn].at)).toEqual([HOUR, HOUR, HOUR])
    expect(waits.find(({ what }) => what.startsWith('load balancers to drop')).seconds).toBeGreaterThan(2.9 * HOUR)
  })

  test.each([
    ['until its volume has detached', MINUTE, []],
    ['for three minutes at most', Infinity, ['Volumes are still attached to `old-0`. Going on without them.']]
  ])('is kept %s', async (_, detachedAt, warnings) => {
    const rollout = virtualRollout({ size: 1, apps: [{ replicas: 1, kind: 'StatefulSet', zonal: true }] })
    rollout.cluster.volumesOn = async () => (rollout.seconds() < detachedAt ? ['pv-app0-0'] : [])
    const { notices } = await rollout.roll()
    const late = rollout.requests('terminate')[0].at - Math.min(detachedAt, 20 + 3 + 5 + 3 * MINUTE)
    expect(late).toBeGreaterThanOrEqual(0)
    expect(late).toBeLessThanOrEqual(3)
    expect(notices.filter((text) => text.startsWith('Volumes'))).toEqual(warnings)
  })
})
