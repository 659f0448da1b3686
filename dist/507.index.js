export const id = 507;
export const ids = [507];
export const modules = {

/***/ 22507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyCluster: () => (/* binding */ applyCluster)
});

// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/groups.js
var groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/model/journal.js
var journal = __webpack_require__(88528);
// EXTERNAL MODULE: ./build/bundle/model/reverts.js
var reverts = __webpack_require__(31760);
// EXTERNAL MODULE: ./build/bundle/model/version.js
var model_version = __webpack_require__(9551);
// EXTERNAL MODULE: ./build/bundle/plan/allow.js + 1 modules
var plan_allow = __webpack_require__(3875);
// EXTERNAL MODULE: ./build/bundle/plan/assemble.js
var assemble = __webpack_require__(82469);
// EXTERNAL MODULE: ./build/bundle/rollout/begin.js
var begin = __webpack_require__(89402);
// EXTERNAL MODULE: ./build/bundle/rollout/phase-runner.js + 13 modules
var phase_runner = __webpack_require__(84924);
// EXTERNAL MODULE: ./build/bundle/rollout/recorder.js
var recorder = __webpack_require__(49173);
// EXTERNAL MODULE: ./build/bundle/checks/input.js
var input = __webpack_require__(72707);
// EXTERNAL MODULE: ./build/bundle/checks/restart/restarting.js
var restarting = __webpack_require__(21866);
// EXTERNAL MODULE: ./build/bundle/model/workloads.js
var workloads = __webpack_require__(85421);
// EXTERNAL MODULE: ./build/bundle/providers/contract/access-review.js
var access_review = __webpack_require__(43998);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/rollout/rehearsal/dry-run.js
var dry_run = __webpack_require__(52962);
;// CONCATENATED MODULE: ./build/bundle/rollout/rehearsal/admission.js








const AT_ONCE = 8;
async function rehearseAdmission(kube, planned, signal) {
    const { rehearse } = planned.declaration;
    if (rehearse === false)
        return [];
    const moving = (0,restarting/* restarting */.O)((0,input/* checkInput */.D)(planned)).flatMap(({ pod, stays }) => (stays ? [] : pod));
    if (moving.length === 0)
        return [];
    if (!rehearse && !(await (0,access_review/* hasPermission */._)(kube, { group: '', resource: 'pods', verbs: ['get', 'create'] })))
        return [];
    const trials = await (0,concurrency/* inParallel */.HN)([...(0,collections/* indexBy */.wQ)(moving, workloads/* ownerKey */.lf).values()], AT_ONCE, async (pod) => {
        signal.throwIfAborted();
        const { refused, unknown } = await (0,dry_run/* trySuccessor */.I1)(kube, pod);
        return { pod, refused, unknown };
    });
    const refusals = (0,restarting/* merged */.Z)(trials.flatMap(({ pod, refused }) => (refused ? [{ pod, severity: 'blocker', detail: refused }] : [])), {
        code: 'pod-refused',
        message: 'The API server refused the new pod in a dry run, so an evicted one would not come back.',
        fix: 'Change the pod template, or the policy that refuses it.'
    });
    const untried = trials.filter(({ unknown }) => unknown);
    if (untried.length === 0)
        return refusals;
    const notChecked = {
        code: 'not-checked',
        severity: 'warning',
        subject: 'the dry run of new pods',
        message: `This was not checked for ${(0,util_text/* count */.U9)(untried.length, 'workload')}.`,
        fix: 'If a right is missing, `skewless init --rehearse --print permissions` prints a script that grants it.',
        evidence: (0,util_text/* listed */.KE)(untried, ({ pod, unknown = '' }) => `${(0,util_text/* code */.aY)(pod.owner)}: ${unknown}`)
    };
    return [...refusals, notChecked];
}

// EXTERNAL MODULE: ./build/bundle/rollout/rehearsal/pull-job.js
var pull_job = __webpack_require__(13986);
// EXTERNAL MODULE: ./build/bundle/rollout/restore.js
var restore = __webpack_require__(60233);
// EXTERNAL MODULE: ./build/bundle/model/plan.js
var model_plan = __webpack_require__(82948);
// EXTERNAL MODULE: ./build/bundle/util/suggestions.js
var suggestions = __webpack_require__(10379);
;// CONCATENATED MODULE: ./build/bundle/rollout/select.js





function dependsOn(phase, earlier) {
    if (phase.kind === 'verify' || earlier.kind === 'prepare')
        return true;
    if (phase.kind === 'metadata' || earlier.kind === 'metadata')
        return false;
    return !(phase.kind === 'nodes' && earlier.kind === 'nodes' && phase.group !== earlier.group);
}
function selectPhases(plan, { phases: names, groups }) {
    for (const name of names)
        requireKnown(name, plan);
    const eligible = plan.phases.filter((phase) => phase.kind !== 'nodes' || groups.length === 0 || groups.includes(phase.group));
    const isNamed = (phase) => names.includes(phase.id) || names.includes(phase.kind) || (names.includes('next') && phase === eligible[0]);
    const asked = names.length === 0 ? eligible : eligible.filter(isNamed);
    const chosen = [];
    for (const phase of asked) {
        const missing = plan.phases
            .slice(0, plan.phases.indexOf(phase))
            .filter((earlier) => earlier.kind !== 'prepare' && dependsOn(phase, earlier) && !chosen.includes(earlier));
        if (missing.length === 0)
            chosen.push(phase);
        else if (names.includes(phase.id) || (names.length > 0 && chosen.length === 0)) {
            throw new errors/* Refusal */.P_(`${(0,util_text/* code */.aY)(phase.id)} cannot run before ${(0,util_text/* listNames */.Zv)(missing.map(({ id }) => id))}.`, `Run ${(0,util_text/* code */.aY)(missing[0]?.id ?? '')} first, or use ${(0,util_text/* code */.aY)('next')}.`);
        }
    }
    return plan.phases.filter((phase) => chosen.includes(phase) || (phase.kind === 'prepare' && chosen.length > 0));
}
function requireKnown(name, plan) {
    const known = ['next', ...model_plan/* PHASE_KINDS */.M3, ...plan.phases.map((phase) => phase.id)];
    const [, subject = '', text] = /^(.+)-(1\.\d+)$/.exec(name) ?? [];
    const version = (0,model_version/* minorOf */.Hs)(text);
    const isPastStep = version !== undefined &&
        (0,model_version/* minorsAhead */.q_)(version, plan.current) <= 0 &&
        (subject === 'control-plane' || plan.groups.some((group) => subject === `nodes-${group.name}`));
    const isPastAddon = plan.addons.some((addon) => name.startsWith(`addons-${addon.name}-`));
    if (known.includes(name) || isPastStep || isPastAddon)
        return;
    throw new errors/* InputError */.dz(`There is no phase ${(0,util_text/* code */.aY)(name)}.${(0,suggestions/* didYouMean */.a)(name, known) || ` Use one of ${(0,util_text/* listNames */.Zv)(known, 20)}.`}`);
}

// EXTERNAL MODULE: ./build/bundle/rollout/stops.js
var stops = __webpack_require__(72142);
// EXTERNAL MODULE: ./build/bundle/commands/first-contact.js
var first_contact = __webpack_require__(57035);
// EXTERNAL MODULE: ./build/bundle/commands/locked.js + 4 modules
var locked = __webpack_require__(1117);
// EXTERNAL MODULE: ./build/bundle/commands/preflight.js + 1 modules
var preflight = __webpack_require__(49990);
// EXTERNAL MODULE: ./build/bundle/commands/rollback.js + 1 modules
var rollback = __webpack_require__(54629);
// EXTERNAL MODULE: ./build/bundle/commands/standstill.js
var commands_standstill = __webpack_require__(74800);
;// CONCATENATED MODULE: ./build/bundle/commands/apply.js





















function applyCluster(given) {
    return (0,locked/* locked */.xt)(given, async (session, request) => {
        const snapshot = await session.observe(true);
        const plan = await (0,locked/* planToApply */.nf)(request, snapshot);
        try {
            return await applyPlan(request, session, plan, snapshot);
        }
        catch (error) {
            if (!(error instanceof errors/* Refusal */.P_))
                throw error;
            return (0,locked/* blocked */.Z5)(session, plan, snapshot, (0,stops/* stoppedBy */.$)(error).stop);
        }
    });
}
async function applyPlan(request, session, made, snapshot) {
    const { declaration } = request;
    await session.journal.update((journal) => {
        journal.last = (0,first_contact/* lastOf */.g)(journal, declaration, made);
    });
    if (await isBaseline(request, session.journal.current, made))
        await noteAsApplied(session);
    await (0,commands_standstill/* noteSilentStop */.Yp)(request, session, snapshot);
    const skipped = reasonToSkip(request, session.journal.current);
    const stoppedRollback = skipped === 'rolled-back' && (0,commands_standstill/* whyRollbackStands */.mK)(request, session);
    if (stoppedRollback)
        return (0,commands_standstill/* standingStill */.xY)(stoppedRollback, made);
    if (skipped)
        return (0,locked/* untouched */.sF)('unchanged', made, { skipped: made.phases.length > 0 ? skipped : undefined });
    const standstill = made.phases.length > 0 ? await (0,commands_standstill/* whyNotApply */.CH)(request, session) : undefined;
    if (standstill)
        return (0,commands_standstill/* standingStill */.xY)(standstill, made);
    if (made.verdict === 'blocked')
        return (0,locked/* blocked */.Z5)(session, made, snapshot);
    const phases = selectPhases(made, request);
    if (made.verdict === 'up-to-date') {
        await noteAsApplied(session);
        if (made.findings.some(({ code }) => code === 'lost-journal'))
            await (0,restore/* unmarkNodes */.Y1)(session, (0,recorder/* outsidePhases */.Q)(session.observer));
    }
    if (phases.length === 0)
        return (0,locked/* untouched */.sF)('unchanged', made);
    if (request.when !== 'manual' && (0,model_version/* minorsAhead */.q_)(made.target, made.current) < 0) {
        throw new errors/* Refusal */.P_('A downgrade needs a manual run.', `Start the workflow by hand, with ${(0,util_text/* code */.aY)('mode: apply')}.`);
    }
    const allow = new plan_allow/* AllowList */.y(declaration, snapshot, request.allow);
    let plan = (0,assemble/* withFindings */.$c)(made, await (0,preflight/* preflight */.M)(session.clients, request, snapshot, phases), allow);
    if (plan.verdict !== 'blocked') {
        const ahead = phases.some(({ kind }) => kind === 'control-plane') ? made.phases : phases;
        const planned = { declaration, snapshot, groups: (0,groups/* managedGroups */.KH)(declaration, snapshot), phases: ahead };
        plan = (0,assemble/* withFindings */.$c)(plan, await rehearseAdmission(session.clients.kube, planned, session.cleanUpSignal), allow);
    }
    if (plan.verdict !== 'blocked') {
        const answer = await request.approve(plan);
        if (answer === 'declined')
            return (0,locked/* untouched */.sF)('unchanged', plan, { skipped: 'declined' });
        plan = (0,assemble/* withFindings */.$c)(plan, answer);
    }
    if (plan.verdict === 'blocked')
        return (0,locked/* blocked */.Z5)(session, plan, snapshot);
    const before = session.journal.current;
    await (0,begin/* beginRollout */.Z)(session, plan, snapshot, 'forward', request);
    if (declaration.rehearse)
        await (0,pull_job/* deleteLeftoverJobs */.PX)(session.clients.kube);
    const execution = new phase_runner/* PhaseRunner */.k(session, plan, snapshot);
    const stopped = await execution.run(phases);
    const goingBack = (0,groups/* managedGroups */.KH)(declaration, snapshot).filter(({ name, declared }) => declared.rollout.onFailure === 'rollback' && execution.failedGroups.includes(name));
    if (!stopped || goingBack.length === 0 || session.signal.aborted) {
        return (0,commands_standstill/* keepEarlierStop */.kd)(session, before, phases, await execution.finish(stopped));
    }
    return (0,rollback.rollBackAfterFailure)(session, execution, stopped, goingBack.map((group) => group.name));
}
async function isBaseline(request, journal, plan) {
    const { when, declaration, forceRoll } = request;
    if (when !== 'if-changed' || forceRoll || declaration.onDrift === 'apply')
        return false;
    return (0,first_contact/* onlyInheritsDrift */.s)(declaration, journal, plan) && (await request.lacksReview?.()) === true;
}
function reasonToSkip({ when, declaration, forceRoll }, { rollout, last }) {
    if (when === 'manual')
        return undefined;
    const isKnown = last?.digest === declaration.digest;
    const wasRolledBack = rollout
        ? rollout.direction === 'back' && rollout.digest === declaration.digest
        : isKnown && last.result === 'rolled-back';
    if (wasRolledBack)
        return 'rolled-back';
    if (when === 'always')
        return undefined;
    const drift = declaration.onDrift === 'apply' ? undefined : 'drift';
    if (when === 'if-changed')
        return rollout || !isKnown || forceRoll ? undefined : drift;
    if (rollout)
        return rollout.stopped || (0,journal/* hasDied */.$$)(rollout) ? undefined : 'nothing-to-resume';
    return isKnown ? drift : 'nothing-to-resume';
}
function noteAsApplied({ journal, declaration }) {
    const { digest, version } = declaration;
    return journal.update((current) => {
        (0,reverts/* notePinsApplied */.CF)(current, declaration);
        if (current.last?.digest !== digest || current.last.result !== 'applied')
            current.last = { digest, version, result: 'applied', at: Date.now() };
    });
}


/***/ }),

/***/ 57035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ lastOf),
/* harmony export */   s: () => (/* binding */ onlyInheritsDrift)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(986);
/* harmony import */ var _model_journal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88528);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82948);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9551);




function onlyInheritsDrift(declaration, { last, rollout }, plan) {
    return (!last &&
        !rollout &&
        plan.target === plan.current &&
        plan.phases.length > 0 &&
        !plan.phases.some((phase) => isAskedFor(phase, declaration)) &&
        !plan.findings.some(castsDoubt));
}
const castsDoubt = (finding) => ['wrong-cluster', 'lost-journal'].includes(finding.code) || (finding.code === 'not-checked' && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocker */ .BE)(finding));
function isAskedFor(phase, { addons = [], version }) {
    switch (phase.kind) {
        case 'prepare':
        case 'verify':
            return false;
        case 'control-plane':
        case 'metadata':
            return true;
        case 'addons':
            return addons.some((addon) => addon.name === phase.addon.name && addon.version !== undefined);
        case 'nodes': {
            const catchesUp = phase.reason === 'version' && phase.version === version && (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .minorsAhead */ .q_)(version, phase.from) >= 0;
            return phase.reason !== 'drift' && !catchesUp;
        }
    }
}
function lastOf(journal, declaration, { phases }) {
    const { last } = journal;
    const isAsked = (phase) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isPinned */ .T4)(phase) && (phase.kind !== 'nodes' || phase.reason === 'image');
    const isSame = last && (0,_model_journal_js__WEBPACK_IMPORTED_MODULE_0__/* .isFormerDigest */ .ac)(journal, last.digest, declaration) && !phases.some(isAsked);
    return isSame ? { ...last, digest: declaration.digest } : last;
}


/***/ })

};
