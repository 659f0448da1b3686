export const id = 629;
export const ids = [629];
export const modules = {

/***/ 54629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rollBackAfterFailure: () => (/* binding */ rollBackAfterFailure),
  rollBackCluster: () => (/* binding */ rollBackCluster)
});

// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/finding.js
var finding = __webpack_require__(986);
// EXTERNAL MODULE: ./build/bundle/checks/index.js + 45 modules
var checks = __webpack_require__(62975);
// EXTERNAL MODULE: ./build/bundle/model/groups.js
var model_groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/model/image.js
var model_image = __webpack_require__(2554);
// EXTERNAL MODULE: ./build/bundle/model/skew.js
var skew = __webpack_require__(69321);
// EXTERNAL MODULE: ./build/bundle/platforms/detect.js
var detect = __webpack_require__(59911);
// EXTERNAL MODULE: ./build/bundle/providers/contract/roles.js
var roles = __webpack_require__(18366);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/plan/allow.js + 1 modules
var allow = __webpack_require__(3875);
// EXTERNAL MODULE: ./build/bundle/plan/assemble.js
var assemble = __webpack_require__(82469);
// EXTERNAL MODULE: ./build/bundle/plan/index.js
var bundle_plan = __webpack_require__(9565);
// EXTERNAL MODULE: ./build/bundle/plan/nodes.js + 1 modules
var nodes = __webpack_require__(77722);
// EXTERNAL MODULE: ./build/bundle/plan/phases.js + 1 modules
var plan_phases = __webpack_require__(66676);
// EXTERNAL MODULE: ./build/bundle/plan/reverts.js
var reverts = __webpack_require__(10418);
;// CONCATENATED MODULE: ./build/bundle/plan/rollback.js















const STILL_APPLY = [
    'wrong-cluster',
    'pdb-blocks-drain',
    'pdb-overlap',
    'bare-pod',
    'local-storage',
    'protected-pod',
    'runner-in-cluster',
    'held-node',
    'not-checked'
];
function planRollback(declaration, snapshot, options) {
    const managed = (0,model_groups/* managedGroups */.KH)(declaration, snapshot);
    (0,bundle_plan/* requireGroups */.k)(options.groups, managed);
    const { previous, rollout } = snapshot.journal ?? {};
    const findings = options.groups.length > 0 ? [] : (0,reverts/* addonsKeptByOwner */.ck)(declaration, snapshot.journal);
    const work = [];
    const kept = [];
    const groups = managed.flatMap((group) => {
        const before = (0,collections/* ownValue */.eC)(previous, group.name);
        if (options.groups.length > 0 && !options.groups.includes(group.name))
            return [];
        const edits = (0,reverts/* editsToUndo */.Lh)(group, declaration, snapshot.journal);
        const hasMoved = before !== undefined && (0,model_groups/* nodesOf */.Nh)(group, snapshot.nodes).some((node) => node.version !== before.version);
        if (edits)
            kept.push({ group, edits, hasMoved });
        if (!before || edits)
            return [];
        const { version, image, revision } = before;
        const { state } = group;
        const from = state.templateVersion ?? group.version ?? version;
        const move = { from, version, image, ...(revision && { revision }), reason: 'rollback' };
        const differs = (wanted, now) => wanted !== undefined && now !== undefined && !(0,model_image/* sameImage */.G4)(wanted, now);
        const templateMoves = differs(image, state.image) || differs(revision, state.revision);
        const outdated = new Set((0,model_groups/* outdatedAfter */.fn)(state, move));
        const moved = (0,model_groups/* nodesOf */.Nh)(group, snapshot.nodes).filter((node) => node.version !== version || outdated.has(node.name));
        const phase = (0,nodes/* nodesPhase */.T)(group, move, moved.map((node) => node.name), snapshot);
        if (templateMoves || phase.nodes > 0 || rollout?.open.includes(phase.id)) {
            work.push(phase);
            findings.push(...obstacles(group, phase, snapshot, (0,detect/* platformOf */.tj)(declaration, snapshot)));
        }
        return [{ ...group, target: version }];
    });
    const isAskedFor = work.length === 0 || options.groups.length > 0;
    findings.push(...kept.map(({ group, edits, hasMoved }) => (0,reverts/* keptByOwner */.Le)(group, edits, isAskedFor || hasMoved)));
    const version = snapshot.controlPlane.version;
    const phases = (0,plan_phases/* withPrepareAndVerify */.MZ)(work, snapshot, { ...declaration, version }).filter((phase) => phase.kind !== 'prepare' && (work.length > 0 || rollout?.direction === 'back'));
    const planned = { declaration: { ...declaration, version }, snapshot, groups, phases };
    findings.push(...(0,checks/* runChecks */.J)(planned).filter((finding) => STILL_APPLY.includes(finding.code)));
    const plan = (0,assemble/* assemble */.fT)(planned, findings, new allow/* AllowList */.y(declaration, snapshot, options.allow));
    return { ...plan, findings: plan.findings.filter((finding) => finding.code !== 'unused-allow') };
}
function obstacles(group, phase, { controlPlane }, { maxLag }) {
    const blocker = { severity: 'blocker', unacceptable: true, subject: group.name };
    if ((0,skew/* skewOf */.Me)(phase.version, controlPlane.servers, maxLag) === 'too-old') {
        const message = `It ran ${phase.version} before, which is too old for the control plane at ${controlPlane.version}.`;
        return [{ ...blocker, code: 'kubelet-too-old', message, fix: 'Go forward instead: declare an image that works.' }];
    }
    const message = obstacleTo(phase, group);
    if (!message)
        return [];
    return [
        {
            ...blocker,
            code: 'provider-refuses',
            message,
            fix: `Revert the change where it was made, or declare an image that works, and apply. To roll back the other groups, name them under ${(0,util_text/* code */.aY)('groups')}.`
        }
    ];
}
function obstacleTo(phase, { state }) {
    const provider = (0,providers/* nodeProvider */.ov)(phase.provider);
    if (!provider.reversible)
        return `${(0,util_text/* code */.aY)(phase.provider)} cannot return a group to an earlier version or image.`;
    if ((!phase.image && !phase.revision) || state.pin) {
        const ofImage = (0,roles/* pacingOf */.k5)(provider) && provider.obstacleToReturn(state, { ...phase, image: state.image });
        return ofImage ?? 'Skewless does not choose its image, and so has no earlier one to return to.';
    }
    return provider.obstacleToReturn(state, phase);
}

// EXTERNAL MODULE: ./build/bundle/plan/simulation.js + 5 modules
var simulation = __webpack_require__(31409);
// EXTERNAL MODULE: ./build/bundle/rollout/begin.js
var begin = __webpack_require__(89402);
// EXTERNAL MODULE: ./build/bundle/rollout/phase-runner.js + 13 modules
var phase_runner = __webpack_require__(84924);
// EXTERNAL MODULE: ./build/bundle/rollout/pod-writes.js
var pod_writes = __webpack_require__(96769);
// EXTERNAL MODULE: ./build/bundle/commands/locked.js + 4 modules
var locked = __webpack_require__(1117);
// EXTERNAL MODULE: ./build/bundle/commands/standstill.js
var commands_standstill = __webpack_require__(74800);
;// CONCATENATED MODULE: ./build/bundle/commands/rollback.js









function rollBackCluster(given) {
    return (0,locked/* locked */.xt)(given, async (session, request) => {
        if (request.when === 'if-paused' && session.journal.current.rollout?.direction !== 'back')
            return (0,locked/* untouched */.sF)('unchanged', undefined, { skipped: 'nothing-to-resume' });
        const snapshot = await session.observe(true);
        const plan = await (0,simulation/* withSimulation */.E)(planRollback(request.declaration, snapshot, request), request.declaration, snapshot, request.allow);
        const standstill = plan.phases.length > 0 ? (0,commands_standstill/* whyNotRollBack */.mv)(request, session) : undefined;
        if (standstill)
            return (0,commands_standstill/* standingStill */.xY)(standstill, plan);
        if (plan.verdict === 'blocked')
            return (0,locked/* blocked */.Z5)(session, plan, snapshot);
        if (plan.phases.length === 0)
            return (0,locked/* untouched */.sF)('unchanged', plan);
        if ((await request.approve(plan)) === 'declined')
            return (0,locked/* untouched */.sF)('unchanged', plan, { skipped: 'declined' });
        return goBack(session, plan, snapshot);
    });
}
async function rollBackAfterFailure(session, failed, stopped, groups) {
    const giveUp = (why) => failed.finish({
        ...stopped,
        stop: { ...stopped.stop, cause: `${stopped.stop.cause} It was not rolled back: ${why}` }
    });
    let snapshot;
    try {
        await failed.noteStop(stopped);
        snapshot = await session.observe(false);
    }
    catch (error) {
        return giveUp((0,errors/* messageOf */.bD)(error));
    }
    const plan = planRollback(session.declaration, snapshot, { allow: session.options.allow, groups });
    const obstacle = plan.findings.find(finding/* isBlocker */.BE);
    if (obstacle || plan.phases.length === 0)
        return giveUp(obstacle?.message ?? 'Its template has not changed.');
    const simulated = await (0,simulation/* withSimulation */.E)(plan, session.declaration, snapshot, []);
    await session.brake.refresh();
    if (session.brake.reason)
        return giveUp(session.brake.reason.message);
    const outcome = await goBack(session, simulated, snapshot);
    const stop = outcome.stop
        ? { ...outcome.stop, cause: `${stopped.stop.cause} The rollback then stopped too: ${outcome.stop.cause}` }
        : {
            cause: stopped.stop.cause,
            nextStep: 'Fix the cause. This target is tried again when the declaration changes, or by a manual run.'
        };
    return { ...outcome, plan: failed.plan, stop, records: [...failed.records, ...outcome.records] };
}
async function goBack(session, plan, snapshot) {
    session.honoursWindows = false;
    session.tracker.clear();
    await (0,pod_writes/* endHandovers */.Sh)(session.clients.kube);
    await (0,begin/* beginRollout */.Z)(session, plan, snapshot, 'back', { forceRoll: false, groups: [] });
    const execution = new phase_runner/* PhaseRunner */.k(session, plan, snapshot);
    return execution.finish(await execution.run(plan.phases));
}


/***/ }),

/***/ 74800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ whyNotApply),
/* harmony export */   Yp: () => (/* binding */ noteSilentStop),
/* harmony export */   kd: () => (/* binding */ keepEarlierStop),
/* harmony export */   mK: () => (/* binding */ whyRollbackStands),
/* harmony export */   mv: () => (/* binding */ whyNotRollBack),
/* harmony export */   xY: () => (/* binding */ standingStill)
/* harmony export */ });
/* harmony import */ var _model_brake_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84772);
/* harmony import */ var _model_journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88528);
/* harmony import */ var _rollout_restore_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60233);
/* harmony import */ var _rollout_stops_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72142);




const standingStill = (standstill, plan) => ({
    result: 'paused',
    skipped: 'stands-still',
    pauseReason: standstill.kind === 'paused' ? 'person' : standstill.kind,
    stop: (0,_model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .asStop */ .P1)(standstill),
    plan: plan && { ...plan, standstill },
    records: [],
    remaining: plan?.phases ?? [],
    leftovers: []
});
async function whyNotApply(request, session) {
    const { digest } = request.declaration;
    const journal = session.journal.current;
    const standstill = (0,_model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .standstillOf */ .aX)(session.brake.found, journal, digest);
    if (!standstill || standstill.kind === 'paused')
        return standstill;
    const { rollout, cancelled } = journal;
    if (request.run !== undefined && request.run === (rollout ?? cancelled)?.run)
        return standstill;
    const isStoppedItself = [rollout, cancelled, session.brake.found.abort].some((each) => each?.digest === digest);
    const otherSince = isStoppedItself ? undefined : rollout?.startedAt;
    const abort = standstill.kind === 'aborted' ? session.brake.found.abort : undefined;
    return request.when === 'manual' || (await request.mayRestart?.(otherSince, abort)) ? undefined : standstill;
}
function whyRollbackStands({ declaration }, session) {
    const journal = session.journal.current;
    return journal.rollout?.stopped && (0,_model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .standstillOf */ .aX)(session.brake.found, journal, declaration.digest);
}
function whyNotRollBack(request, session) {
    const journal = session.journal.current;
    const isLaterStep = request.run !== undefined && request.run === journal.rollout?.run;
    if (request.when === 'manual' && !isLaterStep)
        return undefined;
    const { found } = session.brake;
    const isBack = journal.rollout?.direction === 'back';
    const isPassed = isBack && journal.rollout?.passedPause === found.pause?.at;
    const brake = isPassed ? { ...found, pause: undefined } : found;
    const standstill = (0,_model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .standstillOf */ .aX)(brake, journal, request.declaration.digest);
    return !isBack && standstill?.kind === 'failed' ? undefined : standstill;
}
async function keepEarlierStop(session, before, selected, outcome) {
    const { declaration, journal } = session;
    const { approvals } = session.brake.found;
    const stands = (each) => (0,_model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .standstillOf */ .aX)({ formatVersion: 1, approvals }, each, declaration.digest);
    const [earlier, now] = [before.rollout, journal.current.rollout];
    if (!earlier || now?.startedAt !== earlier.startedAt || !stands(before) || stands(journal.current))
        return outcome;
    if (now.open.every((id) => selected.some((phase) => phase.id === id)))
        return outcome;
    await journal.updateRollout((rollout) => Object.assign(rollout, { stopped: earlier.stopped, run: earlier.run }));
    if (!outcome.stop || outcome.pauseReason === 'person')
        return outcome;
    const nextStep = 'No run carries on by itself, since an earlier run stopped in a phase that this one left out. Run again to carry on.';
    return { ...outcome, keepsEarlierStop: true, stop: { ...outcome.stop, nextStep } };
}
const LATER_JOB_FAILED = {
    result: 'failed',
    reason: 'failed',
    message: 'A later job of its workflow run failed.'
};
async function noteSilentStop(request, session, snapshot) {
    const { rollout, last } = session.journal.current;
    if (request.when === 'manual' || !rollout?.run || rollout.run === request.run)
        return;
    const died = (0,_model_journal_js__WEBPACK_IMPORTED_MODULE_1__/* .hasDied */ .$$)(rollout) || rollout.stopped?.reason === 'died';
    const isBetweenJobs = !died && !rollout.stopped && (last?.at ?? 0) < rollout.startedAt;
    const conclusion = died || isBetweenJobs ? await request.conclusionOf?.(rollout.run) : undefined;
    const why = conclusion === 'cancelled' ? _rollout_stops_js__WEBPACK_IMPORTED_MODULE_3__/* .CANCELLED */ .gD : conclusion === 'failure' && isBetweenJobs && LATER_JOB_FAILED;
    if (!why)
        return;
    await session.journal.updateRollout((current) => (current.stopped = why));
    if (died)
        await (0,_rollout_restore_js__WEBPACK_IMPORTED_MODULE_2__/* .recover */ .lj)(session, snapshot, why);
}


/***/ }),

/***/ 89402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ beginRollout),
/* harmony export */   g: () => (/* binding */ noteRollbackTarget)
/* harmony export */ });
/* harmony import */ var _model_allow_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59566);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19643);
/* harmony import */ var _model_image_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2554);
/* harmony import */ var _model_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88528);
/* harmony import */ var _model_reverts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31760);
/* harmony import */ var _observe_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9228);
/* harmony import */ var _plan_phases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66676);
/* harmony import */ var _brake_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63628);








const PROGRESS_KEY = /^(roll|soak|blue)\//;
async function beginRollout(locked, plan, snapshot, direction, forcing) {
    const { declaration, brake } = locked;
    await brake.refresh();
    if (brake.reason)
        throw brake.reason;
    const groups = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .managedGroups */ .KH)(declaration, snapshot);
    const nodePhases = plan.phases.filter((phase) => phase.kind === 'nodes');
    const hasDates = declaration.allow.some((entry) => (0,_model_allow_js__WEBPACK_IMPORTED_MODULE_7__/* .ruleOf */ .Y)(entry).expires);
    await locked.journal.update((journal) => {
        const before = journal.rollout;
        const { groups: touched = [], memory = {} } = before ?? journal.held ?? {};
        const isSame = before?.digest === declaration.digest && before.direction === direction;
        const rollout = isSame
            ? before
            : {
                digest: declaration.digest,
                target: plan.target,
                direction,
                startedAt: locked.clock.now(),
                allowAsOf: hasDates ? (0,_model_allow_js__WEBPACK_IMPORTED_MODULE_7__/* .allowTime */ .fE)(declaration.digest, journal, snapshot.takenAt) : undefined,
                from: before?.from ?? plan.current,
                prepared: false,
                images: {},
                forced: direction === 'forward' ? (before?.forced ?? {}) : {},
                groups: touched,
                open: before?.open ?? [],
                memory: Object.fromEntries(Object.entries(memory).filter(([key]) => !PROGRESS_KEY.test(key)))
            };
        rollout.stopped = undefined;
        rollout.run = locked.options.run;
        rollout.passedPause = brake.found.pause?.at;
        rollout.open = rollout.open.filter((id) => plan.phases.some((phase) => phase.id === id));
        for (const { group, version, image } of nodePhases)
            if (image)
                rollout.images[group] = { ...rollout.images[group], [version]: image };
        for (const group of groups) {
            const { name, provider, selector, options } = group.declared;
            rollout.imageSettings = { ...rollout.imageSettings, [name]: (0,_observe_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(group.declared, []).image };
            if (!rollout.groups.some((known) => known.name === name))
                rollout.groups.push({ name, provider, selector, options });
            const forced = (0,_plan_phases_js__WEBPACK_IMPORTED_MODULE_5__/* .forcedNodes */ .ZU)(group, { snapshot, forcing });
            if (direction === 'forward' && forced.length > 0)
                rollout.forced[name] = forced.map((node) => node.uid);
        }
        if (plan.phases.some((phase) => phase.kind === 'control-plane' && phase.forced))
            rollout.forced[_model_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .CONTROL_PLANE_KEY */ .j0] = [_model_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .CONTROL_PLANE_KEY */ .j0];
        if (!before && direction === 'forward' && nodePhases.length > 0)
            journal.previous = {};
        for (const phase of direction === 'forward' ? nodePhases : []) {
            if (!Object.hasOwn(journal.previous, phase.group))
                noteRollbackTarget(journal, phase, snapshot);
        }
        const addonPins = plan.phases.flatMap((phase) => phase.kind === 'addons' && phase.pin ? [{ ...phase.pin, live: phase.addon.from }] : []);
        (0,_model_reverts_js__WEBPACK_IMPORTED_MODULE_3__/* .notePinsFound */ .jc)(journal, [...groups.flatMap(_model_reverts_js__WEBPACK_IMPORTED_MODULE_3__/* .pinsOfGroup */ .TE), ...addonPins.toReversed()]);
        journal.rollout = rollout;
        journal.held = undefined;
        journal.cancelled = undefined;
        journal.skipped = snapshot.skipped && { digest: declaration.digest, nodes: snapshot.skipped };
    });
    const { abort } = brake.found;
    if (abort)
        await (0,_brake_js__WEBPACK_IMPORTED_MODULE_6__/* .updateBrake */ .n)(locked.clients.kube, (now) => (now.abort?.at === abort.at ? { ...now, abort: undefined } : now));
}
function noteRollbackTarget(journal, { group, reason, from, image }, snapshot) {
    const { image: before, revision } = snapshot.groups.find(({ name }) => name === group) ?? {};
    if (reason !== 'version' && reason !== 'image' && !(reason === 'drift' && revision))
        return;
    const moves = image && before && !(0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .sameImage */ .G4)(image, before);
    journal.previous[group] = { version: from, image: moves ? before : undefined, ...(revision && { revision }) };
}


/***/ }),

/***/ 84924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ PhaseRunner)
});

// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/groups.js
var model_groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/model/reverts.js
var reverts = __webpack_require__(31760);
// EXTERNAL MODULE: ./build/bundle/plan/assemble.js
var assemble = __webpack_require__(82469);
// EXTERNAL MODULE: ./build/bundle/plan/reverts.js
var plan_reverts = __webpack_require__(10418);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/util/retry.js
var retry = __webpack_require__(59716);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/rollout/begin.js
var begin = __webpack_require__(89402);
// EXTERNAL MODULE: ./build/bundle/rollout/driven.js
var driven = __webpack_require__(6953);
// EXTERNAL MODULE: ./build/bundle/providers/contract/roles.js
var roles = __webpack_require__(18366);
;// CONCATENATED MODULE: ./build/bundle/rollout/holds.js





const EVERY_MILLISECONDS = 10_000;
async function keepingHolds(run, work) {
    const paced = (0,model_groups/* managedGroups */.KH)(run.declaration, run.snapshot).flatMap((group) => {
        const pacing = (0,roles/* pacingOf */.k5)((0,providers/* nodeProvider */.ov)(group.declared.provider));
        return pacing ? [{ group, pacing }] : [];
    });
    if (paced.length === 0)
        return work();
    const ended = new AbortController();
    const keep = async () => {
        for (;;) {
            await run.clock.sleep(EVERY_MILLISECONDS, ended.signal);
            for (const { group, pacing } of paced) {
                await pacing.keepHeld(run, group).catch((error) => {
                    run.progress.log(`Could not hold the new nodes of ${(0,util_text/* code */.aY)(group.name)} just now: ${(0,errors/* messageOf */.bD)(error)}`);
                });
            }
        }
    };
    const keeping = keep().catch(() => undefined);
    try {
        await work();
    }
    finally {
        ended.abort();
        await keeping;
    }
}

// EXTERNAL MODULE: ./build/bundle/rollout/lock.js
var lock = __webpack_require__(69560);
// EXTERNAL MODULE: ./build/bundle/rollout/node-commands.js
var node_commands = __webpack_require__(17990);
// EXTERNAL MODULE: ./build/bundle/rollout/phase-context.js
var phase_context = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/bundle/checks/held-nodes.js
var held_nodes = __webpack_require__(99216);
// EXTERNAL MODULE: ./build/bundle/clients/kube/nodes.js
var nodes = __webpack_require__(58947);
// EXTERNAL MODULE: ./build/bundle/model/journal.js
var journal = __webpack_require__(88528);
// EXTERNAL MODULE: ./build/bundle/model/left-behind.js
var left_behind = __webpack_require__(84739);
// EXTERNAL MODULE: ./build/bundle/model/metadata.js
var metadata = __webpack_require__(23682);
// EXTERNAL MODULE: ./build/bundle/model/skew.js
var skew = __webpack_require__(69321);
// EXTERNAL MODULE: ./build/bundle/model/version.js
var model_version = __webpack_require__(9551);
// EXTERNAL MODULE: ./build/bundle/plan/phases.js + 1 modules
var phases = __webpack_require__(66676);
// EXTERNAL MODULE: ./build/bundle/platforms/detect.js
var detect = __webpack_require__(59911);
// EXTERNAL MODULE: ./build/bundle/providers/contract/phase-context.js
var contract_phase_context = __webpack_require__(72062);
// EXTERNAL MODULE: ./build/bundle/checks/addons/ports.js
var ports = __webpack_require__(23055);
// EXTERNAL MODULE: ./build/bundle/checks/addons/requirements.js
var requirements = __webpack_require__(97135);
// EXTERNAL MODULE: ./build/bundle/knowledge/addons/version.js
var addons_version = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/bundle/model/addon.js
var model_addon = __webpack_require__(43685);
// EXTERNAL MODULE: ./build/bundle/model/allow.js
var allow = __webpack_require__(59566);
// EXTERNAL MODULE: ./build/bundle/model/finding.js
var model_finding = __webpack_require__(986);
// EXTERNAL MODULE: ./build/bundle/observe/addons/evidence.js
var evidence = __webpack_require__(69259);
// EXTERNAL MODULE: ./build/bundle/observe/addons/inventory.js + 1 modules
var inventory = __webpack_require__(10686);
// EXTERNAL MODULE: ./build/bundle/observe/attempt.js
var attempt = __webpack_require__(73163);
;// CONCATENATED MODULE: ./build/bundle/rollout/addon-phase.js













async function runAddonPhase(run, { addon: step }) {
    const addon = (0,inventory/* installedAddons */._T)(run.declaration, run.snapshot).find(({ name }) => name === step.name);
    if (!addon?.declared)
        throw new errors/* Failure */.HR(`${(0,util_text/* code */.aY)(step.name)} is no longer installed.`, 'Run again, to plan afresh.');
    const { declared } = addon;
    if (addon.unfinished?.to !== step.to)
        await requirePreconditions(run, { ...addon, version: step.from }, step);
    const begun = run.checkpoint((0,model_addon/* addonStepKey */.wE)(step.name), model_addon/* addonStepSchema */.u_);
    await begun.set(step);
    const service = addon.managed && ((0,providers/* addonProvider */.kJ)(addon.managed.provider).service ?? undefined);
    await (0,providers/* addonProvider */.kJ)(step.provider).move(run, { addon, declared, step, service });
    await awaitMigration(run, { ...addon, version: step.to }, step.to, declared.timeout / 10);
    await begun.clear();
}
async function requirePreconditions(run, observed, step) {
    const unread = [];
    const addon = await withFreshEvidence(run, observed, unread);
    const isAccepted = (finding) => (0,allow/* isAllowed */.Jr)(run.declaration.allow, finding.code, step.name);
    const obstacles = [
        ...(0,requirements/* unmetRequirements */.yY)(addon, step)
            .filter((unmet) => (0,requirements/* stopsApply */.MC)(addon, unmet) && (unmet.when !== 'now' || !isAccepted(unmet)))
            .map((unmet) => ({
            message: `${(0,util_text/* code */.aY)(step.name)} stops before ${step.to}: ${unmet.problem}.`,
            fix: (unmet.code === 'not-checked' ? (unread[0]?.fix ?? unread[0]?.reason) : undefined) ?? unmet.task
        })),
        ...(0,ports/* portFindings */.O)(addon, [step]).filter((finding) => (0,model_finding/* isBlocker */.BE)(finding) && !isAccepted(finding))
    ];
    if (obstacles.length === 0)
        return;
    throw new errors/* Refusal */.P_(obstacles.map(({ message }) => message).join(' '), obstacles.map(({ fix }) => fix).join(' '));
}
async function awaitMigration(run, addon, version, seconds) {
    const migrations = addon.facts.gates
        .flatMap(({ requires }) => requires)
        .flatMap((each) => each.check === 'stored-versions' && each.migratedBy && (0,addons_version/* inRange */.r4)(version, each.migratedBy) ? each : []);
    const deadline = run.clock.now() + seconds * 1000;
    while (migrations.length > 0 && run.clock.now() < deadline) {
        const stored = (await withFreshEvidence(run, { ...addon, workload: undefined }, [])).evidence?.crds ?? {};
        const isDone = migrations.every(({ crds, only }) => crds.flatMap((name) => stored[name]?.storedVersions ?? []).every((each) => only.includes(each)));
        if (isDone)
            break;
        run.progress.waiting(`${(0,util_text/* code */.aY)(addon.name)} to migrate its stored objects`);
        await run.clock.sleep(2000, run.signal);
    }
    run.progress.waiting(undefined);
}
async function withFreshEvidence({ declaration, clients, snapshot }, addon, unread) {
    const context = {
        ...snapshot,
        declaration,
        clients,
        platform: (0,detect/* platformOf */.tj)(declaration, snapshot),
        attempt: (0,attempt/* attemptInto */.Q)(unread)
    };
    return { ...addon, evidence: await (0,evidence/* readEvidence */.A)(context, addon) };
}

// EXTERNAL MODULE: ./build/bundle/model/cluster.js
var model_cluster = __webpack_require__(22913);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/deadlines.js
var deadlines = __webpack_require__(6310);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/recovery-watch.js
var recovery_watch = __webpack_require__(46366);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/spec.js
var spec = __webpack_require__(54768);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/waits.js
var waits = __webpack_require__(85073);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/health-gates.js




const POLL_MILLISECONDS = 1000;
async function passHealthGates(env, settings, nodes, when) {
    const { clock, signal, progress } = env;
    const watch = new recovery_watch/* RecoveryWatch */.z(env, { settings });
    const names = new Set(nodes);
    const startedAt = clock.now();
    for (let isFirst = true;; isFirst = false) {
        const index = await (0,spec/* readIndex */.v)(env);
        const members = index.cluster.nodes
            .filter(({ name }) => names.has(name))
            .map((node) => ({ id: node.name, node, old: true, ready: node.ready, joining: false, stage: 'serving' }));
        if (isFirst && when === 'after')
            watch.assumeDisrupted(members, index);
        const recovering = await watch.update(members, index, false);
        progress.waiting((0,waits/* waitForHealthOf */.kh)(recovering));
        if (recovering.length === 0)
            return;
        const pause = env.reasonToWindDown();
        if (pause)
            throw pause;
        for (const { guarded, fault } of recovering)
            if (fault && clock.now() - startedAt >= guarded.timeout * 1000)
                throw (0,deadlines/* notHealthy */.hV)(guarded, fault, guarded.timeout);
        await clock.sleep(Math.max(POLL_MILLISECONDS, index.cluster.pods.length / 20), signal);
    }
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/rehearsal-gate.js
var rehearsal_gate = __webpack_require__(79534);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/short-workloads.js
var short_workloads = __webpack_require__(37046);
// EXTERNAL MODULE: ./build/bundle/rollout/down-pods.js
var down_pods = __webpack_require__(55804);
// EXTERNAL MODULE: ./build/bundle/rollout/gates.js
var gates = __webpack_require__(28039);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/state.js
var state = __webpack_require__(45489);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/group.js
var group = __webpack_require__(98352);
// EXTERNAL MODULE: ./build/bundle/knowledge/work.js
var work = __webpack_require__(10125);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/cordons.js
var cordons = __webpack_require__(37510);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/next.js + 3 modules
var next = __webpack_require__(5126);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/decide/releases.js


function chooseNodes(state, index) {
    const { members, allowedDisruptions, quota, proven, halted, displaced } = state;
    const leaving = members.filter((member) => member.old && member.leaving);
    const draining = leaving.filter(({ node }) => state.policy.gated || index.drainablePods(node).length > 0);
    const slots = proven ? allowedDisruptions - draining.length : Math.min(allowedDisruptions, 1) - leaving.length;
    const room = halted ? 0 : Math.min(slots, quota - leaving.length);
    const mayAdd = proven || (displaced.length === 0 && members.every((member) => member.old || member.ready));
    const rankOf = (member) => [
        Number(!member.abandoned),
        Number(!member.committed),
        Number(member.refused),
        Number((0,cordons/* hasWork */.OJ)(member, state, index)),
        member.timesPassedOver,
        Number(member.stage === 'serving'),
        Number(!proven && index.drainablePods(member.node).length === 0)
    ];
    const candidates = members
        .filter(({ old, node, leaving: hasBegun, hostsThisRun }) => old && node && !hasBegun && !hostsThisRun)
        .filter((member) => member.stage !== 'serving' || (mayAdd && !(0,cordons/* isGuarded */.JN)(member, state, index)))
        .map((member) => ({ member, rank: rankOf(member) }))
        .sort((a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0);
    const chosen = [];
    for (const { member } of candidates) {
        if (chosen.length >= room)
            break;
        if (!(0,cordons/* sharesData */.PN)(member, chosen, index))
            chosen.push(member);
    }
    return chosen;
}
function isTooBrokenToReplace({ node, ready }, index) {
    const closesBudget = index
        .drainablePods(node)
        .some((pod) => !(0,model_cluster/* isServing */.PA)(pod) && index.budgetsOf(pod).some(({ status }) => !status?.disruptionsAllowed));
    return !ready || closesBudget;
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/diagnosis.js
var diagnosis = __webpack_require__(85598);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/controller-evictions.js




class ControllerEvictions {
    env;
    group;
    last;
    constructor(env, group) {
        this.env = env;
        this.group = group;
    }
    record(members, index) {
        const { tracker, clock, progress } = this.env;
        const { name, provider, settings } = this.group;
        const { index: before = index, members: earlier = [] } = this.last ?? {};
        const pods = (0,collections/* indexBy */.wQ)(index.cluster.pods, ({ uid }) => uid);
        const leaving = new Set(members.flatMap((member) => (member.leaving ? member.id : [])));
        const released = earlier.filter(({ id, old, stage }) => old && (stage === 'releasing' || leaving.has(id)));
        for (const pod of released.flatMap(({ node }) => before.notYetEvicted(node))) {
            const now = pods.get(pod.uid);
            if (now && (!now.terminating || (0,model_cluster/* isFinished */.$g)(now)))
                continue;
            if (before.isWork(pod) && (0,work/* endsByItself */.Rw)(pod) && !(0,work/* isSparedBy */.$H)(provider, pod))
                progress.cutShort((0,diagnosis/* whatWasCut */.uE)(pod, settings.finishTimeout));
            tracker.record('evict', pod, before, clock.now(), name);
        }
        this.last = { index, members };
    }
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/members.js
var execute_members = __webpack_require__(43384);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/left-behind.js
var execute_left_behind = __webpack_require__(98823);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/paced-left-behind.js





const KEEPS_OUR_HOLD = 'it keeps the annotation that stops its controller from replacing it';
class PacedLeftBehind {
    env;
    settings;
    drainingSince = new Map();
    held = [];
    constructor(env, settings) {
        this.env = env;
        this.settings = settings;
    }
    whyHeld = ({ old, leaving, node }) => old && !leaving ? (0,left_behind/* whyHeld */.U4)(node, this.env.skipped) : undefined;
    split(members, index) {
        const { drainTimeout, timeout } = this.settings;
        const now = this.env.clock.now();
        const draining = members.filter(({ leaving, node }) => leaving && index.drainablePods(node).length > 0);
        for (const { id } of draining)
            if (!this.drainingSince.has(id))
                this.drainingSince.set(id, now);
        const longest = Math.min(drainTimeout, timeout / 2) * 1000;
        const overdue = draining.filter(({ id }) => now - (this.drainingSince.get(id) ?? now) >= longest);
        const held = members.flatMap((member) => {
            const why = this.whyHeld(member);
            return why ? { name: (0,diagnosis/* nameOf */.Vb)(member), why, cause: KEEPS_OUR_HOLD } : [];
        });
        if (JSON.stringify(held) !== JSON.stringify(this.held))
            (0,execute_left_behind/* reportLeftBehind */.Gx)(this.env, held);
        this.held = held;
        return { held: members.filter(this.whyHeld), overdue };
    }
    failure(error, members, state, index) {
        const stuck = members.map((member) => {
            const causes = index
                .drainablePods(member.node)
                .flatMap((pod) => (0,diagnosis/* whyPodStays */.KP)(pod, false, state, index, new Map()) ?? []);
            return { name: (0,diagnosis/* nameOf */.Vb)(member), why: 'stuck', cause: causes[0] ?? 'its controller does not take it' };
        });
        (0,execute_left_behind/* reportLeftBehind */.Gx)(this.env, [...this.held, ...stuck]);
        const names = stuck.map(({ name }) => name);
        const cause = `${error.message} That leaves ${(0,util_text/* listNames */.Zv)(names)}.`;
        return members.some(({ leaving }) => leaving)
            ? new errors/* Stuck */.fA(cause, error.nextStep)
            : (0,execute_left_behind/* stuckFailure */.zS)(cause, error.nextStep, names);
    }
}

;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/paced-poller.js

class PacedPoller {
    pool;
    clock;
    dueAt = 0;
    last;
    changedAt = 0;
    constructor(pool, clock) {
        this.pool = pool;
        this.clock = clock;
    }
    async pollIfDue(nodes) {
        if (this.last && this.clock.now() < this.dueAt)
            return this.last;
        const view = await this.pool.view(nodes);
        const now = this.clock.now();
        if (JSON.stringify(view.machines) !== JSON.stringify(this.last?.machines))
            this.changedAt = now;
        const least = Math.max(400, 10 * view.machines.length);
        this.dueAt = now + (0,retry/* backoff */.J)(0, Math.max(least, (now - this.changedAt) / 10), 15_000);
        return (this.last = view);
    }
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/marks.js
var marks = __webpack_require__(51625);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/releases.js








const WRITES_AT_ONCE = 16;
const PASSED_OVER_MILLISECONDS = 2 * 60_000;
class Releases {
    env;
    spec;
    stages = new Map();
    releasedAt = new Map();
    passedOver = new Map();
    prepared = new Set();
    handedToOperator = new Set();
    cordoned = new Set();
    discarded = new Set();
    constructor(env, spec) {
        this.env = env;
        this.spec = spec;
    }
    standingOf({ id, node, old, leaving }) {
        const hasBegun = this.spec.commands?.begun().includes(node?.name ?? '') ?? false;
        return {
            stage: leaving ? 'releasing' : ((old ? this.stages.get(id) : undefined) ?? 'serving'),
            committed: hasBegun || this.handedToOperator.has(id),
            timesPassedOver: this.passedOver.get(id) ?? 0
        };
    }
    async reconcile(state, chosen, index) {
        const old = [...state.members.filter((member) => member.old), ...state.leftBehind];
        const isPrepared = (member) => !this.spec.commands || this.prepared.has((0,diagnosis/* nameOf */.Vb)(member));
        const isFree = (member) => isPrepared(member) && !(0,cordons/* hasWork */.OJ)(member, state, index);
        const finished = this.spec.commands?.begun().filter((name) => !old.some((member) => (0,diagnosis/* nameOf */.Vb)(member) === name)) ?? [];
        const turn = finished.length > 0 ? chosen.filter(({ stage }) => stage !== 'serving') : chosen;
        this.stages = new Map(turn.map((member) => [member.id, isFree(member) ? 'releasing' : 'preparing']));
        this.notePassedOver();
        await (0,concurrency/* inParallel */.HN)(old, WRITES_AT_ONCE, async (member) => {
            if (member.node && !member.leaving)
                await this.mark(member, member.node, isPrepared(member), index);
            if (member.abandoned)
                await this.discardIfBroken(member, index);
        });
        const unprepared = turn.filter((member) => !isPrepared(member)).map(diagnosis/* nameOf */.Vb);
        await this.runCommand('afterNode', finished, (name) => this.spec.commands?.after(name));
        await this.runCommand('beforeNode', unprepared, (name) => this.spec.commands?.before(name));
        for (const name of unprepared)
            this.prepared.add(name);
        return finished.length + unprepared.length > 0;
    }
    async uncordon() {
        await Promise.allSettled([...this.cordoned].map((name) => this.env.cluster.setMarks(name, () => [])));
    }
    async mark({ id }, node, isPrepared, index) {
        const { pool } = this.spec;
        const stage = this.stages.get(id);
        const isCordoned = (0,marks/* marksOn */.Ow)(node).includes('cordon');
        const asksOperator = index.guardedOn(node).some(({ operator }) => operator?.letsGoOn === 'cordon');
        const wantsCordon = stage !== undefined && isPrepared && (stage === 'preparing' || asksOperator || isCordoned);
        if (wantsCordon)
            this.cordoned.add(node.name);
        if (wantsCordon && asksOperator)
            this.handedToOperator.add(id);
        if (wantsCordon !== isCordoned)
            await this.env.cluster.setMarks(node.name, () => (wantsCordon ? ['cordon'] : []));
        const wantsHold = stage !== 'releasing';
        if (wantsHold !== pool.isHeld(node))
            await pool.setHeld(node.name, wantsHold);
    }
    async discardIfBroken(member, index) {
        const { id, node } = member;
        const isDue = !node || this.stages.get(id) === 'releasing';
        if (!isDue || this.discarded.has(id) || !isTooBrokenToReplace(member, index))
            return;
        this.discarded.add(id);
        await this.spec.pool.discard(id);
    }
    notePassedOver() {
        const now = this.env.clock.now();
        for (const [id, since] of this.releasedAt) {
            const isReleased = this.stages.get(id) === 'releasing';
            const isLate = now - since >= PASSED_OVER_MILLISECONDS;
            if (isReleased && isLate)
                (0,collections/* tally */.N4)(this.passedOver, id);
            if (!isReleased || isLate)
                this.releasedAt.delete(id);
        }
        for (const [id, stage] of this.stages)
            if (stage === 'releasing' && !this.releasedAt.has(id))
                this.releasedAt.set(id, now);
    }
    async runCommand(key, nodes, run) {
        if (nodes.length === 0)
            return;
        this.env.progress.waiting((0,waits/* waitForCommand */.cR)(key, (0,util_text/* listNames */.Zv)(nodes)));
        await (0,concurrency/* inParallel */.HN)(nodes, WRITES_AT_ONCE, async (name) => run(name));
    }
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/rolling-update.js + 6 modules
var rolling_update = __webpack_require__(99983);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/work-timer.js
var work_timer = __webpack_require__(41890);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/paced-update.js




















const LEAST_PAUSE_MILLISECONDS = 100;
class PacedUpdate {
    env;
    spec;
    releases;
    deadlines;
    work;
    recovery;
    poller;
    left;
    evictions;
    unproven = new Map();
    oldAtStart = new Set();
    outdatedSinceStart = new Set();
    proven = false;
    isGoingBack = false;
    waitedMilliseconds = 0;
    constructor(env, spec) {
        this.env = env;
        this.spec = spec;
        this.poller = new PacedPoller(spec.pool, env.clock);
        this.left = new PacedLeftBehind(env, spec.settings);
        this.evictions = new ControllerEvictions(env, spec);
        this.releases = new Releases(env, spec);
        this.deadlines = new deadlines/* Deadlines */.Qk(spec.settings, Infinity);
        const workSince = env.tracker.workSince.get(spec.name) ?? new Map();
        env.tracker.workSince.set(spec.name, workSince);
        this.work = new work_timer/* WorkTimer */.P(spec.settings.finishTimeout, workSince);
        this.recovery = new recovery_watch/* RecoveryWatch */.z(env, spec);
    }
    async start(isResumed) {
        for (;;) {
            const { revision } = this.env.cluster.changes;
            const { view, index } = await this.observe();
            if (view.lag) {
                await this.spec.onSync({ nodes: [], busy: false, waitingFor: view.lag });
                await this.wait(revision, view.lag, true);
                continue;
            }
            this.oldAtStart = new Set(view.machines.flatMap(({ id, outdated }) => (outdated ? id : [])));
            this.isGoingBack = this.spec.isRollback || view.isReverted;
            const { members } = this.membersOf(view, index);
            if (this.isGoingBack)
                this.recovery = new recovery_watch/* RecoveryWatch */.z(this.env, { settings: { gates: [] } });
            else if (isResumed) {
                this.recovery.assumeDisrupted(members, index);
                this.adoptShortWorkloads(members, index);
            }
            const held = members.filter(this.left.whyHeld).length;
            return {
                total: this.oldAtStart.size,
                held,
                waveSize: view.allowedWithoutSchedules,
                isGoingBack: this.isGoingBack
            };
        }
    }
    replaceAll() {
        return this.run(() => 0, true);
    }
    replaceAllBut(oldLeft) {
        return this.run(() => oldLeft + this.outdatedSinceStart.size, true);
    }
    async waitUntilHealthy() {
        const { view, index } = await this.observe();
        this.adoptShortWorkloads(this.membersOf(view, index).members, index);
        this.proven = false;
        return this.run(() => Infinity, false);
    }
    async countHeld() {
        const { view, index } = await this.observe();
        return this.membersOf(view, index).members.filter(this.left.whyHeld).length;
    }
    uncordon() {
        return this.releases.uncordon();
    }
    async run(oldLeft, needsProof) {
        try {
            let remaining;
            while (!(remaining = await this.step(oldLeft, needsProof)))
                ;
            this.env.progress.waiting(undefined);
            return remaining;
        }
        finally {
            this.recovery.releaseAllBut([]);
        }
    }
    async step(oldLeft, needsProof) {
        const { env, spec, releases } = this;
        const { revision } = env.cluster.changes;
        const { view, index } = await this.observe();
        const { members: all, notReady } = this.membersOf(view, index);
        const { held, overdue } = this.left.split(all, index);
        const leftBehind = [...held, ...overdue];
        const members = all.filter((member) => !leftBehind.includes(member));
        const old = members.filter((member) => member.old);
        this.evictions.record(all, index);
        (0,deadlines/* updateTracker */.YH)(env, index, env.clock.now());
        this.noteProof(members, notReady, index);
        for (const { id } of old)
            if (!this.oldAtStart.has(id))
                this.outdatedSinceStart.add(id);
        const own = old.find((member) => member.hostsThisRun);
        const left = Math.max(Number(own !== undefined), Math.min(oldLeft() - leftBehind.length, old.length - Number(needsProof && !this.proven)));
        const allowedDisruptions = Math.max(0, view.allowedDisruptions - overdue.length);
        const state = await this.stateOf({ members, leftBehind, allowedDisruptions, quota: old.length - left }, index);
        const chosen = view.lag ? [] : chooseNodes(state, index);
        this.recovery.noteMoves(chosen.flatMap((member) => (member.stage === 'serving' ? [{ type: 'cordon', member }] : [])), index);
        if (await releases.reconcile(state, chosen, index))
            return undefined;
        const isLeaving = old.some((member) => member.leaving);
        const isSettled = !isLeaving && state.displaced.length === 0 && this.unproven.size === 0;
        const isRecovered = !state.recovering.some(({ isDisrupted }) => isDisrupted);
        const awaitsOverdue = overdue.length > 0 && oldLeft() === 0;
        if (!view.lag && state.quota === 0 && isSettled && isRecovered && !awaitsOverdue) {
            if (own && oldLeft() === 0)
                throw new errors/* Pause */.vR('handover', `Only ${(0,util_text/* code */.aY)((0,diagnosis/* nameOf */.Vb)(own))} is left, and this run is on it.`);
            return (0,rolling_update/* remainingIn */.u)(state);
        }
        const facts = { notReady: this.unproven, refusals: new Map(), moved: true };
        const late = this.deadlines.update(state, index, facts, env.clock.now());
        if (late)
            throw late.failure;
        const fresh = members.filter((member) => !member.old);
        const released = chosen.filter((member) => !(0,cordons/* hasWork */.OJ)(member, state, index));
        const isClosed = state.allowedDisruptions === 0 && state.quota > 0;
        const awaitsController = isLeaving || released.length > 0 || isClosed || (awaitsOverdue && isSettled);
        const waitingFor = view.lag ?? (awaitsController ? view.waitingFor : (0,waits/* waitOf */.pE)({ ...state, members: fresh, desired: 0 }, index, facts));
        const isHeldUp = isClosed || (chosen.length > 0 && released.every((member) => member.refused));
        const nodes = all.flatMap(({ node }) => node ?? []);
        const isStuck = !view.lag && isSettled && isRecovered && (isHeldUp || (awaitsOverdue && state.quota === 0));
        try {
            await spec.onSync({ nodes, busy: isStuck && overdue.length === 0, waitingFor });
            await this.wait(revision, waitingFor, view.lag !== undefined || awaitsController, isStuck);
        }
        catch (error) {
            if (!(error instanceof errors/* Stuck */.fA))
                throw error;
            const named = [...overdue, ...old.filter((member) => member.refused || view.allowedDisruptions === 0)];
            throw this.left.failure(error, named.length > 0 ? named : old, state, index);
        }
        return undefined;
    }
    async observe() {
        const { cluster, signal } = this.env;
        signal.throwIfAborted();
        const pause = this.env.reasonToWindDown();
        if (pause)
            throw pause;
        const view = await this.poller.pollIfDue((await cluster.view(signal)).nodes);
        return { view, index: await (0,spec/* readIndex */.v)(this.env) };
    }
    async wait(revision, what, isTimed, isStuck = false) {
        const { cluster, clock, signal, progress } = this.env;
        const { timeout } = this.spec.settings;
        progress.waiting(what);
        if (isTimed && this.waitedMilliseconds >= timeout * 1000) {
            throw new (isStuck ? errors/* Stuck */.fA : errors/* Failure */.HR)(`Gave up after ${(0,util_text/* duration */.p0)(timeout)} of waiting for ${what}.`, `Clear what holds it up, or raise ${(0,util_text/* code */.aY)('rollout.timeout')}, and run again.`);
        }
        const { pods } = await cluster.view(signal);
        const since = clock.now();
        await cluster.changes.waitSince(revision, Math.max(0, this.poller.dueAt - since), signal);
        await clock.sleep(Math.max(LEAST_PAUSE_MILLISECONDS, pods.length / 50), signal);
        if (isTimed)
            this.waitedMilliseconds += clock.now() - since;
    }
    membersOf({ machines }, index) {
        const { pool } = this.spec;
        const nodeOf = (0,execute_members/* nodeFinder */.bn)(index.cluster.nodes);
        const daemonSets = (0,execute_members/* workingDaemonSets */.vB)(index.cluster.workloads);
        const notReady = new Map();
        const members = machines.flatMap((machine) => {
            const { id, outdated: old, abandoned } = machine;
            const node = nodeOf(machine);
            if (!old && machine.leaving)
                return [];
            const reason = old ? undefined : (0,execute_members/* whyNotReady */.$R)(machine, node, daemonSets, index);
            if (reason !== undefined)
                notReady.set(id, reason);
            const leaving = old && (machine.leaving || !node || pool.isLeaving(node));
            const member = { id, node, old, abandoned, leaving, joining: !old && !node };
            return [
                {
                    ...member,
                    ...this.releases.standingOf(member),
                    ready: old ? node?.ready === true && !machine.waitingFor : reason === undefined,
                    hostsThisRun: node !== undefined && node.name === this.env.runnerNode,
                    refused: old && node !== undefined && pool.wouldRefuse(node, index.podsOn(node), index.budgetsOf)
                }
            ];
        });
        return { members, notReady };
    }
    async stateOf({ members, leftBehind, allowedDisruptions, quota }, index) {
        const { tracker, clock, allow } = this.env;
        const { name, settings, commands } = this.spec;
        const now = clock.now();
        const displaced = tracker.displacedBy(name);
        const timed = this.work.update(members, index, now);
        const finishing = index.cluster.pods.filter((pod) => timed.has(pod.uid) && (0,work/* endsByItself */.Rw)(pod));
        return {
            policy: {
                ...(0,state/* policyOf */.US)(settings, members.length, false),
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
            halted: !this.isGoingBack && (0,deadlines/* isAnyLate */.li)(displaced, index, now),
            softTainted: new Set(),
            tracker,
            displaced,
            allow,
            finishing: new Set(finishing.map(({ uid }) => uid)),
            recovering: await this.recovery.update(members, index, false),
            awaitsAfterNode: false
        };
    }
    noteProof(members, notReady, index) {
        const hasNoPods = members.every(({ node }) => index.drainablePods(node).length === 0);
        const isAnyUp = members.some(({ old, ready }) => !old && ready);
        this.proven ||= this.isGoingBack || (0,next/* isProven */.nn)(members, index) || (hasNoPods && isAnyUp);
        const isTrying = notReady.size > 0 || members.some(({ stage }) => stage !== 'serving');
        if (this.proven || isAnyUp || !isTrying)
            this.unproven.clear();
        if (!this.proven)
            for (const [id, reason] of notReady)
                this.unproven.set(id, reason);
    }
    adoptShortWorkloads(members, index) {
        const { tracker, clock, allow } = this.env;
        const fresh = new Set(members.flatMap(({ old, node }) => (old ? [] : (node?.name ?? []))));
        for (const { workload, pod } of (0,short_workloads/* causedByRoll */.s)((0,short_workloads/* shortWorkloads */.D)(index, fresh), this.spec.unwellBefore, allow))
            if (pod.node)
                tracker.adopt(pod, workload.replicas, clock.now(), this.spec.name);
    }
}

;// CONCATENATED MODULE: ./build/bundle/rollout/paced.js






async function rollPaced(locked, run, step, { pool, unwellBefore, follow }) {
    const { name, phase, declared } = step;
    const settings = declared.rollout;
    const gates = (0,driven/* gatesOf */.og)(locked, run, step);
    const resumed = gates.checkpoint.get();
    const update = new PacedUpdate((0,driven/* startRollEnvironment */.L1)(locked, run), {
        name,
        provider: declared.provider,
        pool,
        settings,
        commands: (0,node_commands/* nodeCommandsOf */.W)(run, { name, version: phase.version, settings }),
        isRollback: phase.reason === 'rollback',
        unwellBefore,
        async onSync({ nodes, busy, waitingFor }) {
            await follow(nodes);
            const canaryPassed = (gates.checkpoint.get()?.wavesPassed ?? 0) > 0;
            locked.turns.giveWayIfBusy(step, { nodes: nodes.map((node) => node.name), busy, waitingFor }, { canaryPassed });
        }
    });
    const { total, held, waveSize, isGoingBack } = await update.start(resumed !== undefined);
    const progress = { wavesPassed: 0, unwellBefore, ...resumed, total: Math.max(total, resumed?.total ?? 0) };
    await gates.checkpoint.set(progress);
    try {
        const policy = { maxSurge: waveSize, maxUnavailable: 0 };
        const waves = (0,group/* followingHolds */.Kt)(held, () => update.countHeld(), (count) => (isGoingBack || progress.total === 0 ? [] : (0,state/* wavesOf */.gt)(settings, progress.total - count, policy)));
        const isChecked = (await (0,group/* passWaves */.cm)(update, name, waves, gates, progress)) && progress.wavesPassed > 0;
        await update.replaceAll();
        if (!isGoingBack && !isChecked)
            await gates.passHealthCheck();
    }
    catch (error) {
        if (!(error instanceof errors/* Stuck */.fA))
            throw error;
        if (!isGoingBack)
            await gates.passHealthCheck();
        throw Object.assign(error, { canaryPassed: progress.wavesPassed > 0 });
    }
    finally {
        await update.uncordon();
    }
    await gates.checkpoint.clear();
}

// EXTERNAL MODULE: ./build/bundle/rollout/rehearsal/pulls.js + 2 modules
var pulls = __webpack_require__(52016);
;// CONCATENATED MODULE: ./build/bundle/rollout/delegated.js
















async function rollDelegated(locked, run, provider, step) {
    const { phase, declared } = step;
    const { rollout } = declared;
    const cluster = locked.startWatching(run.snapshot);
    const env = (0,driven/* startRollEnvironment */.L1)(locked, run);
    const checkpoint = run.checkpoint(`unwell/${step.name}`, contract_phase_context/* NAMES */.Xk);
    const ofLastRelease = run.checkpoint(`roll/${phase.id}/unwell`, contract_phase_context/* NAMES */.Xk);
    const resumed = checkpoint.get() ?? ofLastRelease.get();
    const pool = provider.pacing?.poolOf(run, step);
    const isRollback = phase.reason === 'rollback';
    if (!resumed && (0,pulls/* rehearsesPulls */.f)(run, step))
        await rehearseOnOldNodes(run, step);
    if (!resumed && !isRollback && !pool && !provider.onlyWaits)
        await passHealthGates(env, rollout, step.state.nodes, 'before');
    const unwellBefore = resumed ??
        (0,short_workloads/* shortWorkloads */.D)(await (0,spec/* readIndex */.v)(env), new Set(step.state.nodes)).map(({ workload }) => (0,model_cluster/* qualifiedName */.OL)(workload));
    await checkpoint.set(unwellBefore);
    const waitForMovedPods = async (nodes) => {
        const index = await (0,spec/* readIndex */.v)(env);
        const [first] = (0,short_workloads/* causedByRoll */.s)((0,short_workloads/* shortWorkloads */.D)(index, new Set(nodes)), unwellBefore, run.declaration.allow);
        return first && (0,waits/* waitForWorkload */.S3)(first.pod, locked, index);
    };
    const waitForDownPods = resumed ? undefined : await (0,down_pods/* noteDownPods */.b)(env, step);
    await provider.request(run, step);
    const departures = new Departures(run, (0,model_groups/* nodesOf */.Nh)(step, run.snapshot.nodes), locked.options.drains);
    const follow = async (nodes) => {
        departures.record((0,collections/* indexBy */.wQ)((await cluster.view(run.signal)).nodes, (node) => node.name));
        for (const node of nodes.filter((candidate) => (0,metadata/* lacksMetadata */.GW)(candidate, declared)))
            await cluster.setMetadata(node.name, declared);
    };
    if (pool)
        await rollPaced(locked, run, step, { pool, unwellBefore, follow });
    const forced = new Set(step.forced.map((node) => node.uid));
    let names = [];
    const nextStep = `Clear what holds it up, or raise ${(0,util_text/* code */.aY)('rollout.timeout')}, and run again.`;
    await (0,contract_phase_context/* waitUntil */.a0)(run, { timeout: rollout.timeout, nextStep }, async () => {
        const pause = locked.reasonToWindDown();
        if (pause)
            throw pause;
        const progress = await provider.advance(run, step, (await cluster.view(run.signal)).nodes);
        const all = (0,collections/* indexBy */.wQ)((await cluster.view(run.signal)).nodes, (node) => node.name);
        names = progress.nodes;
        await follow(names.flatMap((name) => all.get(name) ?? []));
        const busy = progress.busy && (await waitForMovedPods(names)) === undefined;
        locked.turns.giveWayIfBusy(step, { ...progress, busy }, { canaryPassed: false });
        const isRight = (node) => node?.ready && node.version === phase.version && !forced.has(node.uid);
        const behind = names.toSorted().find((name) => !isRight(all.get(name)) && !locked.tracker.leftBehind.has(name));
        return progress.waitingFor ?? (behind && waitForReplacement(step, behind, all.get(behind)));
    });
    await (0,contract_phase_context/* waitUntil */.a0)(run, { timeout: rollout.readyTimeout, nextStep: 'Find out why their pods do not start, and run again.' }, () => waitForMovedPods(names));
    await waitForDownPods?.();
    if (!pool && !isRollback) {
        await passHealthGates(env, rollout, names, 'after');
        await (0,gates/* passHealthCheck */._r)(run, rollout.healthCheck, phase);
    }
    await checkpoint.clear();
    await ofLastRelease.clear();
}
function waitForReplacement({ name: group, phase }, name, node) {
    const why = node?.ready ? `is still there, on ${node.version ?? 'an unknown version'}` : 'is not Ready';
    return `the nodes of ${(0,util_text/* code */.aY)(group)} to be replaced by Ready nodes on ${phase.version}: ${(0,util_text/* code */.aY)(name)} ${why}`;
}
async function rehearseOnOldNodes(run, step) {
    const { state, phase, forced } = step;
    const differing = new Set([...state.outdated, ...forced.map(({ name }) => name)]);
    const spared = new Set(phase.leftBehind?.map(({ name }) => name));
    const isLeaving = ({ name, version }) => !spared.has(name) &&
        (phase.nodes + spared.size >= state.nodes.length || version !== phase.version || differing.has(name));
    const nodes = new Set((0,model_groups/* nodesOf */.Nh)(step, run.snapshot.nodes).flatMap((node) => (isLeaving(node) ? node.name : [])));
    const pods = run.snapshot.pods.filter(({ node = '' }) => nodes.has(node));
    run.progress.waiting(rehearsal_gate/* REHEARSAL */.C);
    await (0,pulls/* rehearsePulls */.W)(run, step, pods, { nodes: [], inPlace: false });
    run.progress.waiting(undefined);
}
class Departures {
    run;
    drains;
    left;
    lastAt;
    constructor(run, nodes, drains) {
        this.run = run;
        this.drains = drains;
        this.lastAt = run.clock.now();
        this.left = new Map(nodes.map((node) => [node, undefined]));
    }
    record(nodes) {
        const now = this.run.clock.now();
        const { lastAt } = this;
        for (const [before, cordonedAt] of this.left) {
            const node = nodes.get(before.name);
            if (node?.uid === before.uid && node.version === before.version) {
                if (node.cordoned)
                    this.left.set(before, cordonedAt ?? now);
                if (node.cordoned && !before.cordoned)
                    this.drains?.cordoned(node.name);
                continue;
            }
            const action = node?.uid === before.uid ? 'upgraded' : 'replaced';
            this.run.progress.nodeDone({ name: before.name, seconds: (now - (cordonedAt ?? lastAt)) / 1000, action });
            this.left.delete(before);
            this.lastAt = now;
        }
    }
}

// EXTERNAL MODULE: ./build/bundle/rollout/node-writes.js
var node_writes = __webpack_require__(40960);
// EXTERNAL MODULE: ./build/bundle/rollout/turns.js
var turns = __webpack_require__(64799);
// EXTERNAL MODULE: ./build/bundle/rollout/stops.js
var stops = __webpack_require__(72142);
;// CONCATENATED MODULE: ./build/bundle/rollout/verify.js







const SETTLING_SECONDS = 5 * 60;
async function verify(locked, run, plan) {
    let { snapshot } = run;
    let isFirst = true;
    const isBack = locked.journal.current.rollout?.direction === 'back';
    const timeout = Math.min(SETTLING_SECONDS, run.declaration.groupDefaults.rollout.readyTimeout);
    const isLeft = (name) => locked.tracker.leftBehind.has(name);
    await (0,contract_phase_context/* waitUntil */.a0)(run, { timeout, nextStep: 'Plan again, to see what is left.' }, async () => {
        if (!isFirst)
            snapshot = await locked.observe(false);
        isFirst = false;
        (0,stops/* requireEssentials */.Xh)(snapshot);
        if (!isBack && snapshot.controlPlane.servers.some((server) => server !== plan.target))
            return `every API server to run ${plan.target}`;
        const groups = (0,model_groups/* managedGroups */.KH)(run.declaration, snapshot);
        return plan.groups
            .map(({ name, target }) => faultOf(groups.find((group) => group.name === name), target, snapshot, isLeft))
            .find(Boolean);
    });
    run.progress.changed(`The control plane runs ${snapshot.controlPlane.version}.`);
    for (const { name, target } of plan.groups) {
        const { nodes: names = [], heldByHook = [] } = snapshot.groups.find((state) => state.name === name) ?? {};
        const left = names.filter(isLeft);
        const nodes = names.length - left.length;
        const rest = left.length > 0 ? `, and ${(0,util_text/* listNames */.Zv)(left)} left behind` : '';
        run.progress.changed(names.length > 0
            ? `${(0,util_text/* code */.aY)(name)}: ${(0,util_text/* count */.U9)(nodes, 'node')} Ready on ${target}${rest}.`
            : `${(0,util_text/* code */.aY)(name)} has no nodes.`);
        if (heldByHook.length > 0)
            run.progress.changed(`${(0,util_text/* code */.aY)(name)}: a termination lifecycle hook still holds ${(0,util_text/* listNames */.Zv)(heldByHook)}.`);
    }
}
function faultOf(group, target, snapshot, isLeft) {
    if (!group)
        return undefined;
    const nodes = (0,model_groups/* nodesOf */.Nh)(group, snapshot.nodes).filter(({ name }) => !isLeft(name));
    const behind = (0,collections/* unique */.Am)([
        ...nodes.filter((node) => node.version !== target).map((node) => node.name),
        ...group.state.outdated.filter((name) => !isLeft(name))
    ]);
    if (behind.length > 0)
        return `${(0,util_text/* listNames */.Zv)(behind)} of ${(0,util_text/* code */.aY)(group.name)} to be up to date on ${target}`;
    const pending = (0,reverts/* pinsOfGroup */.TE)(group).find(({ value, live = value, version = target }) => live !== value && version === target);
    if (pending && nodes.length > 0 && snapshot.journal?.rollout?.direction !== 'back')
        return `the owner of ${(0,util_text/* code */.aY)(group.name)} to apply ${(0,util_text/* code */.aY)(pending.key)} from ${(0,reverts/* fileAndLineOf */.hT)(pending)}`;
    const unready = nodes.filter((node) => !node.ready && !(0,left_behind/* whyHeld */.U4)(node, snapshot.skipped)).map((node) => node.name);
    return unready.length > 0 ? `${(0,util_text/* listNames */.Zv)(unready)} of ${(0,util_text/* code */.aY)(group.name)} to be Ready` : undefined;
}

;// CONCATENATED MODULE: ./build/bundle/rollout/phases.js























async function runPhase(locked, run, phase, plan, later) {
    switch (phase.kind) {
        case 'prepare':
            return prepare(locked, run, plan);
        case 'metadata':
            return applyMetadata(run, phase);
        case 'control-plane':
            return moveControlPlane(locked, run, phase);
        case 'addons':
            await runAddonPhase(run, phase);
            return (0,gates/* passHealthCheck */._r)(run, run.declaration.groupDefaults.rollout.healthCheck, phase);
        case 'nodes':
            return rollNodes(locked, run, phase, later);
        case 'verify':
            return verify(locked, run, plan);
    }
}
const groupsOf = ({ declaration, snapshot }) => (0,model_groups/* managedGroups */.KH)(declaration, snapshot);
async function holdGroups(run, groups = groupsOf(run)) {
    for (const group of groups)
        await (0,providers/* nodeProvider */.ov)(group.declared.provider).hold(run, group);
}
async function prepare(locked, run, plan) {
    const changing = plan.phases.flatMap((phase) => (phase.kind === 'nodes' ? phase.group : []));
    const owned = groupsOf(run).filter((group) => changing.includes(group.name) && (0,reverts/* pinsOfGroup */.TE)(group).length > 0);
    await holdGroups(run, plan.phases.some((phase) => phase.kind === 'control-plane') ? groupsOf(run) : owned);
    await locked.journal.updateRollout((rollout) => (rollout.prepared = true));
    const images = plan.phases.flatMap((phase) => phase.kind === 'nodes' && phase.image ? [`${(0,util_text/* code */.aY)(phase.image.name)} for ${(0,util_text/* code */.aY)(phase.group)}`] : []);
    run.progress.changed(`Recorded the rollout in the journal${images.length > 0 ? `, and pinned its images: ${images.join(', ')}` : ''}.`);
}
async function applyMetadata(run, phase) {
    for (const group of groupsOf(run)) {
        await (0,providers/* nodeProvider */.ov)(group.declared.provider).storeMetadata(run, group);
        const lacking = (0,model_groups/* nodesOf */.Nh)(group, run.snapshot.nodes).filter((node) => (0,metadata/* lacksMetadata */.GW)(node, group.declared));
        await (0,concurrency/* inParallel */.HN)(lacking, 16, (node) => (0,node_writes/* setMetadata */.k)(run.clients.kube, node.name, group.declared));
        for (const { action, type, text, nodes } of phase.changes.filter((change) => change.group === group.name)) {
            const verb = { add: 'Added', change: 'Set', remove: 'Removed' }[action];
            run.progress.changed(`${verb} the ${type} ${(0,util_text/* code */.aY)(text)} on ${(0,util_text/* count */.U9)(nodes, 'node')} of ${(0,util_text/* code */.aY)(group.name)}.`);
        }
    }
}
function refuseToStrand({ tracker }, run, phase) {
    const { declaration, snapshot } = run;
    const skipped = [...(snapshot.skipped ?? []), ...tracker.leftBehind];
    const names = (0,held_nodes/* strandedBy */.PD)(phase, { declaration, snapshot: { ...snapshot, skipped }, groups: groupsOf(run) });
    if (names.length === 0)
        return;
    throw new errors/* Refusal */.P_(`${(0,util_text/* code */.aY)(phase.id)} did not run, since ${(0,util_text/* listNames */.Zv)(names)} would be left too far from ${phase.version}.`, `${left_behind/* HOW_TO_RELEASE */.R8} That run upgrades the nodes first.`);
}
async function awaitStrandedNodes(run, phase) {
    const { maxLag } = (0,detect/* platformOf */.tj)(run.declaration, run.snapshot);
    const isStranded = ({ version, controlPlane }) => version &&
        !controlPlane &&
        (0,skew/* skewOf */.Me)(version, [phase.version], maxLag) !== 'ok' &&
        (0,skew/* skewOf */.Me)(version, [phase.from], maxLag) === 'ok';
    if (!run.snapshot.nodes.some(isStranded))
        return;
    const timeout = run.declaration.groupDefaults.rollout.readyTimeout;
    await (0,contract_phase_context/* waitUntil */.a0)(run, { timeout, nextStep: 'Plan again, to see what they need.' }, async () => {
        const live = await (0,nodes/* listNodes */.iR)(run.clients.kube);
        const names = live.filter(isStranded).map((node) => node.name);
        const isHeld = run.snapshot.groups.some(({ heldByHook = [] }) => heldByHook.some((name) => names.includes(name)));
        const why = isHeld ? ' (a termination lifecycle hook holds on)' : '';
        return names.length > 0
            ? `${(0,util_text/* listNames */.Zv)(names)} to go${why}, which ${phase.version} would put out of skew`
            : undefined;
    });
}
async function moveControlPlane(locked, run, phase) {
    const { controlPlane, groupDefaults } = run.declaration;
    refuseToStrand(locked, run, phase);
    await awaitStrandedNodes(run, phase);
    await holdGroups(run);
    await (0,providers/* controlPlaneProvider */.Zg)(phase.provider).upgrade(run, controlPlane, phase);
    if (phase.forced)
        await locked.journal.updateRollout(({ forced }) => (forced[journal/* CONTROL_PLANE_KEY */.j0] = []));
    await (0,gates/* soak */.Rb)(locked, run, phase.id, controlPlane.soak, `the control plane on ${phase.version}`);
    await (0,gates/* passHealthCheck */._r)(run, groupDefaults.rollout.healthCheck, phase);
}
async function rollNodes(locked, run, phase, later) {
    const groups = groupsOf(run);
    const group = groups.find(({ name }) => name === phase.group);
    if (!group)
        throw new errors/* Failure */.HR(`The group ${(0,util_text/* code */.aY)(phase.group)} is no longer there.`, 'Plan again.');
    const { version } = run.snapshot.controlPlane;
    if ((0,model_version/* minorsAhead */.q_)(phase.version, version) > 0) {
        throw new errors/* Failure */.HR(`An API server still runs ${version}, so ${(0,util_text/* code */.aY)(group.name)} cannot move to ${phase.version}.`, 'Run the control plane phase first.');
    }
    const isRollback = phase.reason === 'rollback';
    if (isRollback)
        await (0,driven/* blueNodes */.G5)(run, group.name).clear();
    const forced = isRollback
        ? []
        : (0,phases/* forcedNodes */.ZU)(group, { snapshot: run.snapshot, forcing: { forceRoll: false, groups: [] } });
    const step = { ...group, phase, forced };
    const provider = (0,providers/* nodeProvider */.ov)(phase.provider);
    try {
        if (provider.kind === 'delegated')
            await rollDelegated(locked, run, provider, step);
        else
            await (0,driven/* rollDriven */.GY)(locked, run, provider, step, nodesAwaiting(later, groups, phase));
    }
    catch (error) {
        if (error instanceof turns/* GaveWay */.v || error instanceof errors/* Stuck */.fA)
            await provider.restore(run, group);
        throw error;
    }
    await provider.restore(run, group);
    await locked.journal.updateRollout((rollout) => {
        if (Object.hasOwn(rollout.forced, group.name))
            rollout.forced[group.name] = [];
    });
}
function nodesAwaiting(later, groups, current) {
    const end = later.findIndex((phase) => phase.kind !== 'nodes');
    return later.slice(0, end < 0 ? undefined : end).flatMap((phase) => {
        if (phase.kind !== 'nodes' || phase.group === current.group)
            return [];
        const state = groups.find(({ name }) => name === phase.group)?.state;
        return ((phase.reason === 'drift' ? state?.outdated.filter((name) => state.nodes.includes(name)) : state?.nodes) ?? []);
    });
}

// EXTERNAL MODULE: ./build/bundle/rollout/recorder.js
var rollout_recorder = __webpack_require__(49173);
// EXTERNAL MODULE: ./build/bundle/rollout/restore.js
var restore = __webpack_require__(60233);
;// CONCATENATED MODULE: ./build/bundle/rollout/phase-runner.js





















const GRACE = { phase: 1500, cleanUp: 4500 };
const FRESH_MILLISECONDS = 20_000;
class PhaseRunner {
    locked;
    plan;
    snapshot;
    records = [];
    failedGroups = [];
    isSnapshotStale = false;
    failure;
    gaveWay = new Map();
    constructor(locked, plan, snapshot) {
        this.locked = locked;
        this.plan = plan;
        this.snapshot = snapshot;
    }
    async run(phases) {
        const { locked } = this;
        locked.observer({ type: 'started', plan: this.plan, phases });
        for (const { name } of this.plan.leftBehind ?? [])
            locked.tracker.leftBehind.add(name);
        const noteCancel = () => {
            locked.journal.updateRollout((rollout) => (rollout.stopped ??= stops/* CANCELLED */.gD)).catch(() => undefined);
        };
        locked.options.signal.addEventListener('abort', noteCancel);
        try {
            for (const stage of (0,assemble/* stagesOf */.ZL)(phases)) {
                const ahead = phases.slice(phases.findLastIndex((phase) => stage.includes(phase)) + 1);
                await locked.turns.run({ phases: stage, parallelGroups: locked.declaration.parallelGroups, withCanary: this.withCanary(stage) }, (phase) => this.runOne(phase, [...locked.turns.waiting, ...ahead]));
            }
            return undefined;
        }
        catch (error) {
            const stopped = this.failure ?? (0,stops/* stoppedBy */.$)(error);
            for (const recorder of this.gaveWay.values())
                recorder.end('paused', stopped.stop);
            return this.withWhatGoesOn(stopped);
        }
        finally {
            locked.isFailing = false;
            locked.options.signal.removeEventListener('abort', noteCancel);
        }
    }
    async finish(ended) {
        const stopped = ended && this.withWayBack(ended);
        const { locked, plan, records } = this;
        const done = new Set(records.filter((record) => record.status === 'done').map((record) => record.phase.id));
        const remaining = plan.phases.filter((phase) => !done.has(phase.id));
        const isBack = locked.journal.current.rollout?.direction === 'back';
        const leftovers = [];
        const restored = [];
        const progress = (0,rollout_recorder/* outsidePhases */.Q)(locked.observer, restored);
        const cleanUp = async () => {
            if (stopped)
                await this.noteStop(stopped);
            if (locked.options.signal.aborted) {
                await (0,restore/* unmarkNodes */.Y1)(locked, progress);
                const { controlPlane } = locked.declaration;
                const run = (0,phase_context/* phaseContextOf */.g)(locked, this.snapshot, progress, plan.current, locked.lock.lost);
                leftovers.push(...(await (0,providers/* controlPlaneProvider */.Zg)(controlPlane.provider).restore(run, controlPlane)));
                leftovers.push(...(0,node_commands/* betweenCommands */.v)(run));
                leftovers.push('Extra machines and suspended processes, if any, stay until the post step or the next run.');
                return;
            }
            if (stopped?.result === 'failed')
                for (const { name } of plan.groups)
                    await (0,driven/* blueNodes */.G5)(locked.journal, name).clear();
            const run = (0,phase_context/* phaseContextOf */.g)(locked, this.snapshot, progress, plan.current, locked.cleanUpSignal);
            const isRolled = (name) => records.some(({ phase }) => phase.kind === 'nodes' && phase.group === name);
            leftovers.push(...(await (0,restore/* restoreAll */.IP)(locked, run, (name) => remaining.length === 0 && !isRolled(name))));
            const isClean = leftovers.length === 0;
            leftovers.push(...(0,node_commands/* betweenCommands */.v)(run));
            if (remaining.length === 0)
                await this.close(isBack, isClean);
        };
        try {
            locked.lock.lost.throwIfAborted();
            await (0,concurrency/* withinGrace */.qL)(cleanUp(), locked.options.signal, GRACE.cleanUp, locked.clock);
        }
        catch (error) {
            leftovers.push(`The clean-up did not finish, and the next run will: ${(0,errors/* messageOf */.bD)(error)}`);
        }
        return {
            result: isBack ? 'rolled-back' : 'applied',
            ...stopped,
            plan,
            records,
            remaining,
            ...this.leftBehind(),
            restored,
            leftovers
        };
    }
    noteStop(stopped) {
        const { journal, options, clock } = this.locked;
        return journal.updateRollout((rollout) => {
            rollout.stopped = { ...(0,stops/* recorded */.t2)(options.hide?.(stopped) ?? stopped), at: clock.now() };
            if (stopped.aborted)
                (0,stops/* dropAbortedWork */.yf)(rollout);
        });
    }
    leftBehind() {
        const { plan, records, locked } = this;
        const replaced = records.flatMap(({ nodes }) => nodes).filter(({ action }) => action !== 'upgraded');
        const all = [...(plan.leftBehind ?? []), ...records.flatMap(({ leftBehind = [] }) => leftBehind)];
        const nodes = [...(0,collections/* indexBy */.wQ)(all, ({ name }) => name).values()].filter(({ name }) => locked.tracker.leftBehind.has(name) && !replaced.some((node) => node.name === name));
        return nodes.length > 0 ? { leftBehind: nodes } : {};
    }
    withWhatGoesOn(stopped) {
        if (stopped.pauseReason !== 'person' && !stopped.aborted)
            return stopped;
        const ids = this.records.flatMap(({ phase, status }) => (status !== 'done' && isOutOfHand(phase) ? phase.id : []));
        if (ids.length === 0)
            return stopped;
        const cause = `${stopped.stop.cause} What was already asked for in ${(0,util_text/* listNames */.Zv)(ids)} may go on, since its provider has no pause.`;
        return { ...stopped, stop: { ...stopped.stop, cause } };
    }
    withWayBack(stopped) {
        const { declaration, journal } = this.locked;
        const edits = (0,model_groups/* managedGroups */.KH)(declaration, this.snapshot)
            .filter(({ name }) => this.failedGroups.includes(name))
            .flatMap((group) => (0,plan_reverts/* editsToUndo */.Lh)(group, declaration, journal.current) ?? []);
        if (edits.length === 0)
            return stopped;
        const nextStep = `${stopped.stop.nextStep.replace(', or roll back', '')} Or take the change back. ${(0,collections/* unique */.Am)(edits).join(' ')}`;
        return { ...stopped, stop: { ...stopped.stop, nextStep } };
    }
    close(isBack, isClean) {
        const { digest, version } = this.locked.declaration;
        return this.locked.journal.update((journal) => {
            if (!isBack)
                (0,reverts/* notePinsApplied */.CF)(journal, this.locked.declaration);
            journal.last = { digest, version, result: isBack ? 'rolled-back' : 'applied', at: this.locked.clock.now() };
            if (isClean)
                journal.rollout = null;
        });
    }
    withCanary(stage) {
        const groups = (0,model_groups/* managedGroups */.KH)(this.locked.declaration, this.snapshot);
        const names = groups.filter(({ declared }) => declared.rollout.canary).map(({ name }) => name);
        return stage.filter((phase) => phase.kind === 'nodes' && phase.reason !== 'rollback' && names.includes(phase.group));
    }
    async runOne(phase, later) {
        const { locked } = this;
        locked.signal.throwIfAborted();
        const pause = phase.kind === 'verify' ? undefined : locked.reasonToWindDown();
        if (pause)
            throw pause;
        const recorder = this.gaveWay.get(phase) ?? new rollout_recorder/* Recorder */.v(phase, locked.observer, locked.clock);
        if (!this.gaveWay.delete(phase))
            this.records.push(recorder.record);
        try {
            await this.attemptUntilFresh(phase, later, recorder);
            await locked.journal.updateRollout((rollout) => (rollout.open = rollout.open.filter((id) => id !== phase.id)));
            recorder.end('done');
        }
        catch (error) {
            if (error instanceof turns/* GaveWay */.v) {
                recorder.waiting(`its next turn. It gave way to other groups while it waited for ${error.message}`);
                this.gaveWay.set(phase, recorder);
                throw error;
            }
            const stopped = (0,stops/* stoppedBy */.$)(error);
            const { result, stop } = stopped;
            if (result !== 'paused' && !stopped.isStuck) {
                this.failure ??= stopped;
                if (phase.kind === 'nodes')
                    this.failedGroups.push(phase.group);
            }
            locked.isFailing = this.failure !== undefined;
            recorder.end(result === 'paused' ? 'paused' : 'failed', stop);
            throw error;
        }
    }
    async attemptUntilFresh(phase, later, recorder) {
        const isStale = (error) => error instanceof lock/* StaleDecision */.c$;
        const { clock } = this.locked;
        try {
            await (0,retry/* retry */.L)(() => this.attempt(phase, later, recorder), { when: isStale, pauses: [0, 0], attempts: 6, clock });
        }
        catch (error) {
            throw isStale(error) ? new errors/* Failure */.HR('The API server keeps going away.', 'Run again once it is stable.') : error;
        }
    }
    async attempt(phase, later, recorder) {
        const { locked } = this;
        if (this.isSnapshotStale || locked.clock.now() - this.snapshot.takenAt > FRESH_MILLISECONDS)
            this.snapshot = await locked.observe(false);
        this.isSnapshotStale = phase.kind !== 'prepare';
        (0,stops/* requireEssentials */.Xh)(this.snapshot);
        if (phase.kind !== 'prepare' && phase.kind !== 'verify')
            await this.open(phase);
        try {
            const snapshot = { ...this.snapshot, journal: locked.journal.current };
            const run = (0,phase_context/* phaseContextOf */.g)(locked, snapshot, recorder, phase.version);
            await (0,concurrency/* withinGrace */.qL)(keepingHolds(run, () => runPhase(locked, run, phase, this.plan, later)), locked.signal, GRACE.phase, locked.clock);
        }
        catch (error) {
            this.isSnapshotStale = true;
            throw error;
        }
    }
    open(phase) {
        return this.locked.journal.update((journal) => {
            if (!journal.rollout || journal.rollout.open.includes(phase.id))
                return;
            journal.rollout.open.push(phase.id);
            if (phase.kind !== 'nodes')
                return;
            const isLater = journal.previous[phase.group]?.version !== phase.from;
            if (isLater && phase.reason === 'version' && phase.from !== phase.version)
                (0,begin/* noteRollbackTarget */.g)(journal, phase, this.snapshot);
        });
    }
}
function isOutOfHand(phase) {
    if (phase.kind === 'control-plane')
        return !(0,providers/* controlPlaneProvider */.Zg)(phase.provider).inPlace;
    if (phase.kind !== 'nodes')
        return phase.kind === 'addons';
    const provider = (0,providers/* nodeProvider */.ov)(phase.provider);
    return provider.kind === 'delegated' && !provider.pacing;
}


/***/ })

};
