export const id = 117;
export const ids = [117];
export const modules = {

/***/ 1117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z5: () => (/* binding */ blocked),
  xt: () => (/* binding */ locked),
  nf: () => (/* binding */ planToApply),
  sF: () => (/* binding */ untouched)
});

// EXTERNAL MODULE: ./build/bundle/clients/kube/error.js
var kube_error = __webpack_require__(6692);
// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/journal.js
var journal = __webpack_require__(88528);
// EXTERNAL MODULE: ./build/bundle/plan/assemble.js
var assemble = __webpack_require__(82469);
// EXTERNAL MODULE: ./build/bundle/plan/index.js
var plan = __webpack_require__(9565);
// EXTERNAL MODULE: ./build/bundle/plan/simulation.js + 5 modules
var simulation = __webpack_require__(31409);
// EXTERNAL MODULE: ./build/bundle/plan/situation.js
var plan_situation = __webpack_require__(84313);
// EXTERNAL MODULE: ./build/bundle/rollout/locked-cluster.js + 3 modules
var locked_cluster = __webpack_require__(53509);
// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/rollout/history.js + 1 modules
var rollout_history = __webpack_require__(54107);
// EXTERNAL MODULE: ./build/bundle/rollout/state-map.js
var state_map = __webpack_require__(22781);
// EXTERNAL MODULE: ./build/bundle/model/history.js
var model_history = __webpack_require__(5027);
// EXTERNAL MODULE: ./build/bundle/report/sections/phases.js
var sections_phases = __webpack_require__(74073);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
;// CONCATENATED MODULE: ./build/bundle/rollout/reporting/entries.js




function startEntry({ current, target, resumes }, phases, by) {
    const versions = current === target ? '' : ` from ${current} to ${target}`;
    const what = phases.some(sections_phases/* isRollback */.z1) ? 'Rolling back' : `${resumes ? 'Carrying on' : 'Started'}${versions}`;
    return { type: 'started', by, text: `${what}, with ${(0,util_text/* count */.U9)(phases.length, 'phase')}.` };
}
function phaseEntry(record) {
    const { phase, status, stop } = record;
    const image = phase.kind === 'nodes' && phase.image ? ` (${(0,util_text/* code */.aY)(phase.image.name)})` : '';
    const taken = `${status} ${status === 'done' ? 'in' : 'after'} ${(0,util_text/* duration */.p0)((0,sections_phases/* secondsTaken */.BQ)(record))}`;
    const text = `${(0,sections_phases/* phaseTitle */.ez)(phase)}${image}: ${[taken, (0,sections_phases/* nodesDone */.aX)(record)].filter(Boolean).join(', ')}.`;
    const ending = status === 'failed' ? { failed: true, detail: stop?.cause } : {};
    return { type: 'phase', phase: phase.id, done: status === 'done' || undefined, text, ...ending };
}
function leftBehindEntries(nodes) {
    return [...(0,collections/* groupBy */.$z)(nodes, ({ why, cause = '' }) => `${why} ${cause}`).values()].map((same) => {
        const [{ why, cause }] = same;
        const names = same.map(({ name }) => name);
        const text = `Going on without ${(0,util_text/* count */.U9)(names.length, `${why} node`)}: ${(0,util_text/* listNames */.Zv)(names, 10)}.`;
        return { type: 'skipped', text, detail: cause && `Cause: ${cause}.` };
    });
}
function endEntry({ result, aborted, stop, remaining, leftovers }) {
    if (result !== 'applied' && result !== 'rolled-back') {
        const type = aborted ? 'aborted' : result === 'paused' ? 'paused' : 'failed';
        return { type, text: model_history/* END_TEXTS */.HB[type], detail: stop?.cause };
    }
    if (remaining.length > 0)
        return { type: 'partial', text: `Ran what was asked for, which leaves ${(0,util_text/* count */.U9)(remaining.length, 'phase')}.` };
    const left = leftovers.length > 0 ? ` ${(0,util_text/* count */.U9)(leftovers.length, 'setting')} could not be put back yet.` : '';
    return { type: result, text: model_history/* END_TEXTS */.HB[result] + left, detail: stop?.cause };
}

// EXTERNAL MODULE: ./build/bundle/rollout/reporting/events.js
var events = __webpack_require__(37309);
// EXTERNAL MODULE: ./build/bundle/model/events.js
var model_events = __webpack_require__(34166);
// EXTERNAL MODULE: ./build/bundle/report/escape.js
var report_escape = __webpack_require__(43213);
;// CONCATENATED MODULE: ./build/bundle/rollout/reporting/progress.js





const MOST_RUNNING = 20;
const nodesOf = (phase) => ('nodes' in phase ? phase.nodes : undefined);
function secondsLeft(record, now) {
    const { phase, nodes } = record;
    const taken = (0,sections_phases/* secondsTaken */.BQ)(record, now);
    const byEstimate = Math.max(0, phase.estimateSeconds - taken);
    if (nodes.length === 0)
        return byEstimate;
    const share = Math.min(1, nodes.length / (nodesOf(phase) ?? nodes.length));
    const byPace = (taken / share) * (1 - share);
    return share * byPace + (1 - share) * byEstimate;
}
function liveProgressOf({ phases, records, parallelGroups }, now, hide) {
    const left = phases.flatMap((phase) => {
        const record = records.get(phase);
        if (record?.status === 'done')
            return [];
        return record ? { ...phase, estimateSeconds: secondsLeft(record, now) } : phase;
    });
    const running = [...records.values()].filter(({ status }) => status === 'running').slice(-MOST_RUNNING);
    return {
        formatVersion: 1,
        at: now,
        phases: phases.length,
        phasesDone: phases.length - left.length,
        secondsLeft: Math.round((0,assemble/* totalSeconds */.S3)(left, parallelGroups)),
        running: running.map(({ phase, startedAt, nodes, waitingFor }) => ({
            id: phase.id,
            startedAt,
            nodes: nodesOf(phase),
            nodesDone: Math.min((0,model_events/* countMoved */.V)(nodes), nodesOf(phase) ?? Infinity),
            waitingFor: waitingFor && (0,report_escape/* clip */.$Q)(hide(waitingFor), rollout_history/* LONGEST_TEXT */.xG)
        }))
    };
}

;// CONCATENATED MODULE: ./build/bundle/rollout/reporting/timeline.js



class TimelineWriter {
    kube;
    timeline;
    fault;
    history = (0,model_history/* emptyHistory */.s4)();
    endEarlierRun;
    unsaved = [];
    isFirstWrite = true;
    constructor(kube, state, journal) {
        this.kube = kube;
        this.endEarlierRun = (history) => {
            (0,model_history/* endLastRun */.JR)(history, journal, (0,rollout_history/* progressIn */.PR)(state));
        };
        try {
            this.history = (0,rollout_history/* historyIn */.E9)(state);
        }
        catch (error) {
            this.fault = error;
        }
        this.endEarlierRun(this.history);
        this.timeline = (0,model_history/* unfinishedTimeline */.T4)(this.history, journal);
    }
    begin({ current, target }, startedAt) {
        this.timeline ??= { number: (0,model_history/* nextNumber */.Pt)(this.history), from: current, target, startedAt, entries: [] };
        this.timeline.target = target;
    }
    add(entry) {
        this.timeline?.entries.push(entry);
        if (!this.fault)
            this.unsaved.push(entry);
    }
    async save(also) {
        const { timeline } = this;
        const saving = [...this.unsaved];
        if (!timeline)
            return;
        let stored = timeline;
        await (0,state_map/* updateState */.$j)(this.kube, (state) => {
            const history = (0,rollout_history/* historyIn */.E9)(state);
            const isMine = ({ at, type }) => at === saving[0]?.at && type === saving[0].type;
            if (this.isFirstWrite && !history.rollouts.at(-1)?.entries.some(isMine))
                this.endEarlierRun(history);
            const found = history.rollouts.find(({ number }) => number === timeline.number);
            stored = found ?? structuredClone(timeline);
            if (!found)
                history.rollouts.push(stored);
            stored.target = timeline.target;
            (0,model_history/* addEntries */.SS)(stored.entries, saving);
            return { ...also, ...(0,rollout_history/* storedHistory */.og)(history) };
        });
        this.isFirstWrite = false;
        this.unsaved = this.unsaved.slice(saving.length);
        (0,model_history/* addEntries */.SS)(stored.entries, this.unsaved);
        this.timeline = stored;
    }
    get isSaved() {
        return this.unsaved.length === 0;
    }
}

;// CONCATENATED MODULE: ./build/bundle/rollout/reporting/index.js








const PROGRESS = { every: 5000, oldest: 60_000 };
const GRACE = { ended: 3000, cancelled: 500 };
const RETRY_SECONDS = 2;
class ClusterReporter {
    options;
    clock;
    cluster;
    run;
    written = { at: -Infinity, running: '' };
    cancelTimer;
    hasEnded = false;
    isQueued = false;
    leftBehind = new Map();
    inTurn = (0,concurrency/* takeTurns */.WD)();
    constructor(options, clock) {
        this.options = options;
        this.clock = clock;
    }
    listeners = {
        observer: (event) => {
            this.note(event);
            this.options.observer(event.type === 'started' ? { ...event, timeline: this.timeline() } : event);
        },
        drains: {
            cordoned: (node) => this.cluster?.events.cordoned(node),
            evicted: (pod) => this.cluster?.events.evicted(pod)
        }
    };
    async open(patient, journal) {
        const { hide } = this.options;
        const state = await (0,state_map/* readState */.un)(patient).catch(this.complain);
        if (!state)
            return;
        const kube = patient.with({ retrySeconds: RETRY_SECONDS });
        const history = new TimelineWriter(kube, state, hide(journal));
        this.cluster = { kube, history, events: new events/* EventWriter */.S(kube, this.clock, hide, this.tell) };
    }
    async close(outcome) {
        this.hasEnded = true;
        this.cancelTimer?.();
        if (this.run) {
            this.add(endEntry(outcome));
            const grace = this.options.signal.aborted ? GRACE.cancelled : GRACE.ended;
            const lastWrites = Promise.all([this.save(), this.cluster?.events.flush()]).then(() => undefined);
            await (0,concurrency/* withinGrace */.qL)(lastWrites, AbortSignal.abort(), grace, this.clock).catch(() => undefined);
        }
        return { ...outcome, timeline: this.timeline() };
    }
    note(event) {
        if (!this.cluster || this.hasEnded)
            return;
        const { history, events } = this.cluster;
        if (event.type === 'started') {
            const { plan, phases } = event;
            if (!this.run && history.fault)
                this.complain(history.fault);
            if (!this.run)
                this.keepSaving();
            this.run = { phases, records: new Map(), parallelGroups: this.options.declaration.parallelGroups };
            history.begin(plan, this.clock.now());
            events.begin(plan, phases);
            this.add(startEntry(plan, phases, this.options.actor));
            this.noteLeftBehind(plan.leftBehind);
        }
        if (event.type === 'changed')
            this.noteLeftBehind(event.record.leftBehind);
        if (event.type === 'phase-started')
            this.run?.records.set(event.record.phase, event.record);
        if (event.type === 'node-done')
            events.nodeDone(event.node);
        if (event.type === 'phase-ended')
            this.add(phaseEntry(event.record));
        if (event.type === 'started' || event.type === 'phase-ended')
            void this.save();
    }
    noteLeftBehind(nodes = []) {
        const added = nodes.filter(({ name, why }) => this.leftBehind.get(name) !== why);
        for (const node of added) {
            this.leftBehind.set(node.name, node.why);
            this.cluster?.events.leftBehind(node);
        }
        for (const entry of leftBehindEntries(added))
            this.add(entry);
    }
    add(entry) {
        const stamped = this.options.hide({ at: this.clock.now(), ...entry });
        this.cluster?.history.add(stamped);
        this.cluster?.events.entryAdded(stamped);
    }
    keepSaving() {
        this.cancelTimer = this.clock.after(PROGRESS.every, () => {
            void this.save();
            this.keepSaving();
        });
    }
    async save() {
        if (this.isQueued && !this.hasEnded)
            return;
        this.isQueued = true;
        await this.inTurn(async () => {
            this.isQueued = false;
            await this.write().catch(() => undefined);
        });
    }
    async write() {
        if (!this.cluster || !this.run)
            return;
        const { kube, history } = this.cluster;
        const progress = liveProgressOf(this.run, this.clock.now(), this.options.hide);
        const running = JSON.stringify(progress.running);
        const isDue = running !== this.written.running || progress.at - this.written.at >= PROGRESS.oldest;
        const data = { [rollout_history/* PROGRESS_KEY */.M4]: this.hasEnded ? null : JSON.stringify(progress) };
        if (!history.isSaved)
            await history.save(data);
        else if (isDue || this.hasEnded)
            await (0,state_map/* writeState */.Jq)(kube, data);
        else
            return;
        this.written = { at: progress.at, running };
    }
    tell = (text) => {
        this.options.observer({ type: 'notice', text });
    };
    complain = (error) => {
        const next = error instanceof errors/* Failure */.HR ? ` ${error.nextStep}` : '';
        this.tell(`This run is not added to the history. ${(0,errors/* messageOf */.bD)(error)}${next}`);
    };
    timeline() {
        return structuredClone(this.cluster?.history.timeline);
    }
}

// EXTERNAL MODULE: ./build/bundle/rollout/restore.js
var restore = __webpack_require__(60233);
// EXTERNAL MODULE: ./build/bundle/rollout/stops.js
var stops = __webpack_require__(72142);
// EXTERNAL MODULE: ./build/bundle/util/clock.js
var clock = __webpack_require__(41400);
// EXTERNAL MODULE: ./build/bundle/commands/connect.js
var connect = __webpack_require__(66726);
// EXTERNAL MODULE: ./build/bundle/commands/preflight.js + 1 modules
var preflight = __webpack_require__(49990);
// EXTERNAL MODULE: ./build/bundle/commands/snapshot.js
var commands_snapshot = __webpack_require__(18130);
;// CONCATENATED MODULE: ./build/bundle/commands/locked.js
















const LONGEST_LOOK_MILLISECONDS = 60_000;
function untouched(result, plan, more = {}) {
    return { result, plan, records: [], remaining: plan?.phases ?? [], leftovers: [], ...more };
}
const planToApply = (request, snapshot) => (0,simulation/* withSimulation */.E)((0,plan/* makePlan */.C)(request.declaration, snapshot, request), request.declaration, snapshot, request.allow);
async function blocked(session, plan, snapshot, stop) {
    const why = { result: 'failed', reason: 'blocked', message: 'A run died, and the next was blocked.' };
    const isOurs = !plan.findings.some((finding) => finding.code === 'wrong-cluster');
    const leftovers = isOurs && (0,journal/* hasDied */.$$)(session.journal.current.rollout) ? await (0,restore/* recover */.lj)(session, snapshot, why) : [];
    return untouched('blocked', plan, { stop, leftovers });
}
async function locked(given, work) {
    try {
        const clients = await (0,connect/* connect */.Ng)(given);
        const request = await (0,connect/* adaptTarget */.Kl)(given, clients);
        const reporter = new ClusterReporter(request, clock/* systemClock */.m);
        let session;
        try {
            session = await locked_cluster/* LockedCluster */.L.open(clients, { ...request, ...reporter.listeners }, clock/* systemClock */.m);
        }
        catch (error) {
            if (!kube_error/* KubeError */.a3.is(error, 403))
                throw error;
            const snapshot = await (0,commands_snapshot/* observeWithJournal */.I)(request, clients);
            const plan = await planToApply(request, snapshot);
            const lacking = (0,assemble/* withFindings */.$c)(plan, await (0,preflight/* preflight */.M)(clients, request, snapshot, plan.phases));
            if (lacking.verdict === 'blocked')
                return untouched('blocked', lacking);
            throw new errors/* Refusal */.P_(error.message, 'Grant that right, and run again.');
        }
        try {
            await reporter.open(session.clients.kube, session.journal.current);
            const outcome = await reporter.close(await work(session, request).catch(outcomeOf));
            return { ...outcome, situation: await situationAfter(session, outcome) };
        }
        finally {
            await session.close();
        }
    }
    catch (error) {
        return outcomeOf(error);
    }
}
async function situationAfter(session, { records }) {
    const { journal, declaration, options, clock } = session;
    if (options.signal.aborted || (records.length === 0 && !journal.current.rollout))
        return undefined;
    const rolled = records.flatMap(({ phase }) => (phase.kind === 'nodes' ? phase.group : []));
    let situation;
    const look = async () => {
        const snapshot = await session.observe(false);
        (0,stops/* requireEssentials */.Xh)(snapshot);
        situation = (0,plan_situation/* situationOf */._)(declaration, snapshot, rolled);
    };
    const patience = AbortSignal.any([options.signal, AbortSignal.timeout(LONGEST_LOOK_MILLISECONDS)]);
    await (0,concurrency/* withinGrace */.qL)(look(), patience, 0, clock).catch((error) => {
        session.observer({ type: 'notice', text: `Could not read where the cluster stands now: ${(0,errors/* messageOf */.bD)(error)}` });
    });
    return situation;
}
function outcomeOf(error) {
    if (error instanceof errors/* InputError */.dz)
        throw error;
    const { result, ...why } = (0,stops/* stoppedBy */.$)(error);
    return untouched(result, undefined, why);
}


/***/ }),

/***/ 49990:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ preflight)
});

// EXTERNAL MODULE: ./build/bundle/observe/addons/inventory.js + 1 modules
var inventory = __webpack_require__(10686);
// EXTERNAL MODULE: ./build/bundle/providers/contract/addon-steps.js
var addon_steps = __webpack_require__(14043);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/providers/contract/access-review.js
var access_review = __webpack_require__(43998);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
;// CONCATENATED MODULE: ./build/bundle/commands/access-review.js




const PURPOSES = {
    blocker: 'which its phases need',
    warning: 'which it needs only to roll a step back, or to remove what a new version drops'
};
async function missingPermissions(clients, rules, severity) {
    const reviews = rules.flatMap((rule) => rule.verbs.map((verb) => ({ ...rule, verbs: [verb] })));
    const denied = await (0,concurrency/* inParallel */.HN)([...(0,collections/* indexBy */.wQ)(reviews, (review) => JSON.stringify(review)).values()], 16, async (rule) => ((await (0,access_review/* hasPermission */._)(clients[rule.management ? 'management' : 'kube'], rule)) ? [] : [rule]));
    const byResource = (0,collections/* groupBy */.$z)(denied.flat(), ({ group, resource }) => (group ? `${resource}.${group}` : resource));
    return [...byResource].map(([subject, lacking]) => {
        const namespaces = (0,collections/* unique */.Am)(lacking.map(({ namespace }) => namespace));
        const within = namespaces.every((namespace) => namespace !== undefined) ? ` in ${(0,util_text/* listNames */.Zv)(namespaces)}` : '';
        const where = `${within}${lacking[0].management ? ' on the management cluster' : ''}`;
        return {
            code: 'missing-permission',
            severity,
            subject,
            message: `This run may not ${(0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(lacking.flatMap(({ verbs }) => verbs)), 8)} ${(0,util_text/* code */.aY)(subject)}${where}, ${PURPOSES[severity]}.`,
            fix: `Grant it. ${(0,util_text/* code */.aY)('skewless init --print permissions')} prints a script that does.`
        };
    });
}

// EXTERNAL MODULE: ./build/bundle/commands/permissions.js + 1 modules
var permissions = __webpack_require__(63187);
;// CONCATENATED MODULE: ./build/bundle/commands/preflight.js






async function preflight(clients, { declaration, signal }, snapshot, phases) {
    const moving = (0,addon_steps/* stepsOf */.B)((0,inventory/* installedAddons */._T)(declaration, snapshot), phases).filter((steps) => steps.phases.length > 0);
    const addons = await (0,concurrency/* inParallel */.HN)(moving, 2, async (steps) => {
        const found = await (0,providers/* addonProvider */.kJ)(steps.declared.provider).preflight({ clients, signal }, steps);
        return { ...found, findings: found.findings.map((finding) => ({ ...finding, subject: steps.addon.name })) };
    });
    const rules = [...(0,permissions/* rulesFor */.N)(phases, { declaration, snapshot }), ...addons.flatMap((each) => each.rules)];
    const cleanUpRules = addons.flatMap((each) => each.cleanUpRules);
    const blockers = await missingPermissions(clients, rules, 'blocker');
    const warnings = await missingPermissions(clients, cleanUpRules, 'warning');
    return [
        ...blockers,
        ...warnings.filter(({ subject }) => !blockers.some((blocker) => blocker.subject === subject)),
        ...addons.flatMap((each) => each.findings)
    ];
}


/***/ }),

/***/ 10418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ keptByOwner),
/* harmony export */   Lh: () => (/* binding */ editsToUndo),
/* harmony export */   ck: () => (/* binding */ addonsKeptByOwner)
/* harmony export */ });
/* harmony import */ var _model_reverts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31760);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3755);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37775);




const THEN_MERGE = 'Merge that, and it is planned and verified like any other change.';
function editsToUndo(group, { versionSource }, journal) {
    const before = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ownValue */ .eC)(journal?.previous, group.name)?.version;
    const pins = (0,_model_reverts_js__WEBPACK_IMPORTED_MODULE_0__/* .revertOf */ .mX)(group, journal);
    const isOwners = pins !== undefined || ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeProvider */ .ov)(group.declared.provider).onlyWaits && versionSource.format !== 'skewless');
    const hold = isOwners && before && before !== group.target
        ? `Give the group a version of its own, ${before}, and leave the control plane's in ${(0,_model_reverts_js__WEBPACK_IMPORTED_MODULE_0__/* .fileAndLineOf */ .hT)({ at: versionSource })} as it is.`
        : undefined;
    return (pins ?? hold) && [pins, hold, THEN_MERGE].filter(Boolean).join(' ');
}
function keptByOwner({ name, state }, edits, blocks) {
    const about = {
        subject: name,
        message: "Its owner's files hold the change, and Skewless does not write what they say.",
        at: state.pin?.at
    };
    if (!blocks)
        return { ...about, code: 'owned-elsewhere', severity: 'warning', fix: edits };
    const fix = `${edits} To roll back the other groups, name them under ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('groups')}.`;
    return { ...about, code: 'provider-refuses', severity: 'blocker', unacceptable: true, fix };
}
function addonsKeptByOwner({ owned }, journal) {
    return (owned?.addons ?? []).flatMap((pin) => {
        const fix = (0,_model_reverts_js__WEBPACK_IMPORTED_MODULE_0__/* .revertOfPins */ .Wv)([pin], journal);
        const message = "It stays as it is: its owner's file holds its version.";
        return fix ? [{ code: 'owned-elsewhere', severity: 'warning', subject: pin.addon, message, fix, at: pin.at }] : [];
    });
}


/***/ }),

/***/ 84313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ situationOf)
/* harmony export */ });
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19643);
/* harmony import */ var _model_image_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2554);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9551);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3755);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9323);
/* harmony import */ var _reverts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10418);






function situationOf(declaration, snapshot, rolled = []) {
    const { rollout, previous, last } = snapshot.journal ?? {};
    const isBack = rollout ? rollout.direction === 'back' : last?.result === 'rolled-back';
    const groups = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .managedGroups */ .KH)(declaration, snapshot).flatMap((group) => {
        const { name } = group;
        const before = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ownValue */ .eC)(previous, name);
        if (before && isBack)
            return goingBack(group, before, snapshot);
        const begun = versionBegun(name, snapshot);
        const isTouched = before ?? begun ?? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ownValue */ .eC)(rollout?.forced, name) ?? rolled.includes(name);
        return isTouched ? goingForward(group, { before, begun }, declaration, snapshot) : [];
    });
    return { controlPlane: snapshot.controlPlane.servers.toSorted(_model_version_js__WEBPACK_IMPORTED_MODULE_2__/* .minorsAhead */ .q_), groups };
}
function versionBegun(name, { journal }) {
    const ids = (journal?.rollout?.open ?? []).map((id) => /^nodes-(.*)-(1\.\d+)$/.exec(id));
    return ids.find((parts) => parts?.[1] === name)?.[2];
}
function progressOf(group, aim, back, snapshot) {
    const { name, state } = group;
    const outdated = new Set((0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .outdatedAfter */ .fn)(state, { image: aim.image, reason: back ? 'rollback' : 'version' }));
    const toReplace = new Set((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ownValue */ .eC)(snapshot.journal?.rollout?.forced, name));
    const nodes = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(group, snapshot.nodes);
    const moved = nodes.filter((node) => node.version === aim.version && !outdated.has(node.name) && !toReplace.has(node.uid));
    return { name, nodes: nodes.length, moved: moved.length, version: aim.version, back };
}
function goingBack(group, before, snapshot) {
    const { image } = group.state;
    const isUnchanged = image && before.image && !(0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .sameImage */ .G4)(image, before.image);
    return {
        ...progressOf(group, before, true, snapshot),
        image: before.version === group.target ? before.image?.name : undefined,
        launches: isUnchanged ? { image: image.name, suspect: true } : undefined
    };
}
function goingForward(group, { before, begun }, declaration, snapshot) {
    const { name, state } = group;
    const { rollout } = snapshot.journal ?? {};
    const version = begun ?? group.target;
    const aim = { version, image: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ownValue */ .eC)(rollout?.images, name)?.[version] };
    const progress = progressOf(group, aim, false, snapshot);
    const moved = state.changes.length > 0 ? 0 : progress.moved;
    const suspect = begun !== undefined && rollout?.stopped?.result === 'failed' && rollout.stopped.reason !== 'stuck';
    const hasChange = before !== undefined || !(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ownValue */ .eC)(rollout?.forced, name);
    const isLive = hasChange && templateIsAt(group, aim) && (suspect || moved < progress.nodes);
    const launches = { image: state.image?.name, suspect, wayBack: wayBack(group, before, declaration, snapshot) };
    return {
        ...progress,
        moved,
        image: before?.version === version ? (rollout ? aim.image : state.image)?.name : undefined,
        launches: isLive ? launches : undefined
    };
}
function templateIsAt({ state }, aim) {
    const { templateVersion, image, changes, pin } = state;
    if (changes.length > 0 || (pin?.live !== undefined && pin.live !== pin.value))
        return false;
    return image && aim.image ? (0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .sameImage */ .G4)(image, aim.image) : templateVersion === aim.version;
}
function wayBack(group, before, declaration, { journal }) {
    const edits = (0,_reverts_js__WEBPACK_IMPORTED_MODULE_4__/* .editsToUndo */ .Lh)(group, declaration, journal);
    if (edits)
        return edits;
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .nodeProvider */ .ov)(group.declared.provider);
    const isKnown = before && (before.image ?? before.revision) && !group.state.pin;
    if (isKnown && provider.reversible && !provider.obstacleToReturn(group.state, before))
        return undefined;
    return provider.onlyWaits || !(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ownValue */ .eC)(journal?.rollout?.images, group.name)
        ? 'Put the earlier image back in the tool that sets it, or choose one that works.'
        : 'Declare an image that works, and apply that.';
}


/***/ }),

/***/ 54768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ readIndex)
/* harmony export */ });
/* harmony import */ var _decide_cluster_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54923);

const readIndex = async ({ cluster, signal, tracker }) => new _decide_cluster_index_js__WEBPACK_IMPORTED_MODULE_0__/* .ClusterIndex */ .p(await cluster.view(signal), tracker);


/***/ }),

/***/ 55804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ noteDownPods)
/* harmony export */ });
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87656);
/* harmony import */ var _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72062);
/* harmony import */ var _rolling_update_decide_excused_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89027);
/* harmony import */ var _rolling_update_execute_spec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54768);
/* harmony import */ var _rolling_update_execute_waits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85073);






async function noteDownPods(env, { phase, state, declared }) {
    const down = phase.reason === 'rollback' ? downOn(new Set(state.nodes), await (0,_rolling_update_execute_spec_js__WEBPACK_IMPORTED_MODULE_4__/* .readIndex */ .v)(env), env.allow) : [];
    async function stillDown() {
        const index = await (0,_rolling_update_execute_spec_js__WEBPACK_IMPORTED_MODULE_4__/* .readIndex */ .v)(env);
        const first = down.find((pod) => index.remainingPods(pod).every(({ uid }) => uid !== pod.uid) &&
            index.readyCount(pod) < env.tracker.replicasOf(pod, index));
        return first && (0,_rolling_update_execute_waits_js__WEBPACK_IMPORTED_MODULE_5__/* .waitForWorkload */ .S3)(first, env, index);
    }
    return async () => {
        if (down.length === 0)
            return;
        await (0,_providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_2__/* .waitUntil */ .a0)(env, { timeout: declared.rollout.readyTimeout, nextStep: '' }, stillDown).catch((error) => {
            if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR) || env.signal.aborted)
                throw error;
            env.progress.waiting(undefined);
            env.progress.changed(`The nodes are back. ${error.message}`);
        });
    };
}
const downOn = (nodes, index, allow) => index.cluster.pods.filter((pod) => nodes.has(pod.node ?? '') &&
    (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isMovable */ .dS)(pod) &&
    !(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isServing */ .PA)(pod) &&
    index.getsReplacement(pod) &&
    !(0,_rolling_update_decide_excused_js__WEBPACK_IMPORTED_MODULE_3__/* .isExcusedPod */ .B)(allow, pod, index.workloadOf(pod)));


/***/ }),

/***/ 6953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ blueNodes),
/* harmony export */   GY: () => (/* binding */ rollDriven),
/* harmony export */   L1: () => (/* binding */ startRollEnvironment),
/* harmony export */   Zy: () => (/* binding */ upgradeHost),
/* harmony export */   og: () => (/* binding */ gatesOf)
/* harmony export */ });
/* harmony import */ var _knowledge_autoscalers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29534);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87656);
/* harmony import */ var _model_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88528);
/* harmony import */ var _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72062);
/* harmony import */ var _rolling_update_decide_state_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(45489);
/* harmony import */ var _rolling_update_execute_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98352);
/* harmony import */ var _rolling_update_execute_rolling_update_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99983);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37775);
/* harmony import */ var _down_pods_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55804);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28039);
/* harmony import */ var _node_commands_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17990);
/* harmony import */ var _rehearsal_pulls_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52016);












const POOL_RESYNC_SECONDS = 10;
const blueNodes = (store, group) => store.checkpoint(`blue/${group}`, _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES */ .Xk);
function startRollEnvironment(locked, run) {
    const { clock, signal, progress, snapshot } = run;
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
    };
}
async function rollDriven(locked, run, provider, step, laterNodes) {
    const { name, phase, declared } = step;
    const env = startRollEnvironment(locked, run);
    const isRollback = phase.reason === 'rollback';
    const forced = new Set(step.forced.map((node) => node.uid));
    const waitForDownPods = await (0,_down_pods_js__WEBPACK_IMPORTED_MODULE_6__/* .noteDownPods */ .b)(env, step);
    await provider.retarget(run, step);
    const group = {
        name,
        pool: shielded(locked, await provider.machinePool(run, step)),
        settings: declared.rollout,
        version: phase.version,
        metadata: declared,
        autoscaled: (0,_knowledge_autoscalers_js__WEBPACK_IMPORTED_MODULE_0__/* .hasAutoscaler */ .IH)(run.snapshot),
        isRollback,
        commands: (0,_node_commands_js__WEBPACK_IMPORTED_MODULE_8__/* .nodeCommandsOf */ .W)(run, { name, version: phase.version, settings: declared.rollout }),
        laterNodes,
        rehearse: (0,_rehearsal_pulls_js__WEBPACK_IMPORTED_MODULE_9__/* .rehearsesPulls */ .f)(run, step)
            ? (pods, nodes, signal) => (0,_rehearsal_pulls_js__WEBPACK_IMPORTED_MODULE_9__/* .rehearsePulls */ .W)({ ...run, signal }, step, pods, { nodes, inPlace: provider.inPlace })
            : undefined,
        isOld: (machine, node) => machine.outdated || (node !== undefined && (isOffVersion(node, phase.version) || forced.has(node.uid))),
        onUpgraded: ({ uid }) => locked.journal.updateRollout(({ forced: left }) => {
            if (Object.hasOwn(left, name))
                left[name] = left[name]?.filter((other) => other !== uid) ?? [];
        })
    };
    await (0,_rolling_update_execute_group_js__WEBPACK_IMPORTED_MODULE_4__/* .rollGroup */ .FU)(env, group, gatesOf(locked, run, step));
    await waitForDownPods();
}
function shielded({ brake }, pool) {
    if (pool.kind !== 'in-place')
        return pool;
    return {
        kind: 'in-place',
        view: () => pool.view(),
        upgrade: (node, version) => brake.withoutInterruption(() => pool.upgrade(node, version))
    };
}
function gatesOf(locked, run, { name, phase, declared }) {
    const direction = phase.reason === 'rollback' ? 'back' : 'forward';
    return {
        checkpoint: run.checkpoint(`roll/${phase.id}/${direction}`, _rolling_update_execute_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupProgressSchema */ .AL),
        blueNodes: blueNodes(run, name),
        stuckNodes: run.checkpoint(`stuck/${name}`, _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES */ .Xk),
        soak: (seconds, what, wave) => (0,_gates_js__WEBPACK_IMPORTED_MODULE_7__/* .soak */ .Rb)(locked, run, wave === undefined ? phase.id : `${phase.id}/${wave}`, seconds, what),
        passHealthCheck: () => (0,_gates_js__WEBPACK_IMPORTED_MODULE_7__/* .passHealthCheck */ ._r)(run, declared.rollout.healthCheck, phase),
        requireApproval: (what, wave) => {
            (0,_gates_js__WEBPACK_IMPORTED_MODULE_7__/* .requireApproval */ .j_)(locked, run, `${phase.id}/${wave}`, what);
        }
    };
}
const isOffVersion = (node, version) => node.version !== undefined && node.version !== version;
async function upgradeHost(locked, run, version, name, upgrade) {
    if (name === run.snapshot.runnerNode)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Pause */ .vR('handover', `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(name)} is next, and this run is on it.`);
    const machines = [{ id: name, node: { name }, outdated: true }];
    const view = { machines, desired: 1, surge: 0, canTargetZone: false, zonesUnbalanced: false };
    const { rollout } = run.declaration.groupDefaults;
    const env = startRollEnvironment(locked, run);
    await new _rolling_update_execute_rolling_update_js__WEBPACK_IMPORTED_MODULE_5__/* .RollingUpdate */ .n(env, {
        name,
        pool: shielded(locked, { kind: 'in-place', view: () => Promise.resolve(view), upgrade }),
        policy: (0,_rolling_update_decide_state_js__WEBPACK_IMPORTED_MODULE_11__/* .policyOf */ .US)({ ...rollout, strategy: 'rolling', maxUnavailable: 1 }, 1, true),
        settings: rollout,
        version,
        commands: (0,_node_commands_js__WEBPACK_IMPORTED_MODULE_8__/* .nodeCommandsOf */ .W)(run, { name: _model_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .CONTROL_PLANE_KEY */ .j0, version, settings: rollout }),
        action: 'replaced',
        trustsNewNodes: true,
        isOld: () => true
    }).replaceAll();
    await env.cluster.setMarks(name, () => []);
}


/***/ }),

/***/ 28039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rb: () => (/* binding */ soak),
/* harmony export */   _r: () => (/* binding */ passHealthCheck),
/* harmony export */   j_: () => (/* binding */ requireApproval)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17994);
/* harmony import */ var _clients_http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93420);
/* harmony import */ var _clients_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95587);
/* harmony import */ var _model_brake_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84772);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87656);
/* harmony import */ var _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72062);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37775);








async function soak(locked, run, key, seconds, what) {
    if (seconds <= 0)
        return;
    const checkpoint = run.checkpoint(`soak/${key}`, zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig());
    const until = checkpoint.get() ?? run.clock.now() + seconds * 1000;
    await checkpoint.set(until);
    if (until > Math.max(locked.windDownAt, run.clock.now()))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Pause */ .vR('soak', `The soak of ${what} lasts until ${new Date(until).toISOString()}.`);
    run.progress.waiting(`the ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)(seconds)} soak of ${what}`);
    await run.clock.sleep(Math.max(0, until - run.clock.now()), run.signal);
    run.progress.waiting(undefined);
}
function requireApproval(locked, run, key, what) {
    const id = `${run.startedAt}/${key}`;
    const approval = (0,_model_brake_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalOf */ .xf)(locked.brake.found, id);
    if (!approval)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Pause */ .vR('approval', `The rollout waits for a person to approve ${what}.`, { id, what });
    run.progress.changed(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(approval.by.who)} has approved ${what}.`);
}
async function passHealthCheck(run, check, phase) {
    if (!check)
        return;
    const nextStep = 'Find out why the health check fails. Then run again, or roll back.';
    await (0,_providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_5__/* .waitUntil */ .a0)(run, { timeout: check.timeout, nextStep }, async () => {
        const fault = 'url' in check ? await urlFault(check.url, run.signal) : await commandFault(run, check, phase);
        return fault === undefined ? undefined : `the health check to pass (${fault})`;
    });
}
async function urlFault(url, signal) {
    try {
        const status = await (0,_clients_http_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchStatus */ .V)(url, signal);
        return status >= 200 && status < 300 ? undefined : `it answers ${status}`;
    }
    catch (error) {
        signal.throwIfAborted();
        return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    }
}
async function commandFault(run, { command, timeout }, phase) {
    const { declaration, clients, signal, progress } = run;
    const env = {
        SKEWLESS_CLUSTER: declaration.cluster,
        SKEWLESS_PHASE: phase.id,
        SKEWLESS_VERSION: phase.version,
        ...(phase.kind === 'nodes' && { SKEWLESS_GROUP: phase.group })
    };
    const exit = await clients.programs.run({ argv: command, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(declaration.file), env, timeout, signal });
    if (exit.status === 0)
        return undefined;
    progress.log(`Health check: ${(0,_clients_process_js__WEBPACK_IMPORTED_MODULE_2__/* .outputTail */ .c)(exit)}`);
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(command[0] ?? '')} exits with ${exit.status}`;
}


/***/ }),

/***/ 53509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ LockedCluster)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/bundle/checks/identity.js
var identity = __webpack_require__(59669);
// EXTERNAL MODULE: ./build/bundle/clients/kube/error.js
var kube_error = __webpack_require__(6692);
// EXTERNAL MODULE: ./build/bundle/clients/process.js + 1 modules
var process = __webpack_require__(95587);
// EXTERNAL MODULE: ./build/bundle/knowledge/operators.js
var operators = __webpack_require__(179);
// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/left-behind.js
var left_behind = __webpack_require__(84739);
// EXTERNAL MODULE: ./build/bundle/model/windows.js
var windows = __webpack_require__(32858);
// EXTERNAL MODULE: ./build/bundle/observe/live.js + 7 modules
var live = __webpack_require__(88668);
// EXTERNAL MODULE: ./build/bundle/platforms/index.js + 13 modules
var platforms = __webpack_require__(24735);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/eviction-tracker.js
var eviction_tracker = __webpack_require__(95650);
// EXTERNAL MODULE: ./build/bundle/util/retry.js
var retry = __webpack_require__(59716);
// EXTERNAL MODULE: ./build/bundle/rollout/brake.js
var brake = __webpack_require__(63628);
// EXTERNAL MODULE: ./build/bundle/model/brake.js
var model_brake = __webpack_require__(84772);
;// CONCATENATED MODULE: ./build/bundle/rollout/brake-watch.js



const POLL_MILLISECONDS = 2000;
const DRAIN_MILLISECONDS = 2 * 60_000;
class BrakeWatch {
    kube;
    found;
    clock;
    tell;
    stopping = new AbortController();
    signal = this.stopping.signal;
    reason;
    closing = new AbortController();
    uninterruptible = 0;
    draining = 0;
    drainsEndAt = 0;
    constructor(kube, found, clock, tell) {
        this.kube = kube;
        this.found = found;
        this.clock = clock;
        this.tell = tell;
        this.poll().catch(() => undefined);
    }
    async refresh() {
        const reason = await (0,brake/* readBrake */.U)(this.kube).then((brake) => this.reasonIn(brake), (error) => (error instanceof errors/* Failure */.HR ? new errors/* Pause */.vR('person', error.message) : undefined));
        const isNews = reason && reason.reason !== this.reason?.reason && this.reason?.reason !== 'aborted';
        if (isNews && !this.closing.signal.aborted) {
            this.reason = reason;
            this.drainsEndAt = this.clock.now() + DRAIN_MILLISECONDS;
            this.tell(`Stopping at the next safe point: ${reason.message}`);
        }
        this.stopIfSafe();
    }
    withoutInterruption = async (work) => {
        this.uninterruptible++;
        try {
            return await work(() => {
                this.stopIfSafe(1);
            });
        }
        finally {
            this.uninterruptible--;
            this.drainsEndAt = this.clock.now() + DRAIN_MILLISECONDS;
            this.stopIfSafe();
        }
    };
    whileDraining = async (work) => {
        this.draining++;
        try {
            return await work();
        }
        finally {
            this.draining--;
            this.stopIfSafe();
        }
    };
    close() {
        this.closing.abort();
    }
    async poll() {
        for (;;) {
            await this.clock.sleep(POLL_MILLISECONDS, this.closing.signal);
            await this.refresh();
        }
    }
    reasonIn({ pause, abort }) {
        if (abort && abort.at !== this.found.abort?.at)
            return new errors/* Pause */.vR('aborted', (0,model_brake/* asStop */.P1)((0,model_brake/* abortedBy */.LR)(abort)).cause);
        return pause && pause.at !== this.found.pause?.at ? new errors/* Pause */.vR('person', (0,model_brake/* asStop */.P1)((0,model_brake/* pausedBy */.kS)(pause)).cause) : undefined;
    }
    stopIfSafe(atSafePoint = 0) {
        const { reason } = this;
        if (!reason || this.uninterruptible > atSafePoint)
            return;
        if (reason.reason === 'aborted' || this.draining === 0 || this.clock.now() >= this.drainsEndAt)
            this.stopping.abort(reason);
    }
}

// EXTERNAL MODULE: ./build/bundle/rollout/journal.js
var journal = __webpack_require__(94504);
// EXTERNAL MODULE: ./build/bundle/clients/kube/nodes.js
var nodes = __webpack_require__(58947);
// EXTERNAL MODULE: ./build/bundle/clients/kube/resources.js
var resources = __webpack_require__(87775);
// EXTERNAL MODULE: ./build/bundle/clients/objects/index.js + 6 modules
var objects = __webpack_require__(74565);
// EXTERNAL MODULE: ./build/bundle/model/cluster.js
var cluster = __webpack_require__(22913);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/cluster.js
var execute_cluster = __webpack_require__(5157);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/marks.js
var marks = __webpack_require__(51625);
;// CONCATENATED MODULE: ./build/bundle/rollout/informer.js


const LONGEST_REFUSAL = { ready: 3, starting: 60 };
class Informer {
    path;
    convert;
    onChange;
    isCurrent = false;
    fault;
    isRefused = false;
    refusedSince;
    items = new Map();
    constructor(path, convert, onChange) {
        this.path = path;
        this.convert = convert;
        this.onChange = onChange;
    }
    all() {
        return Array.from(this.items.values(), ({ item }) => item);
    }
    update(raw) {
        if (this.items.has(keyOf(raw)))
            this.put(raw);
    }
    async follow(kube, clock, signal) {
        const attemptOnce = () => this.listAndWatch(kube, clock, signal);
        try {
            for (;;) {
                await (0,retry/* retry */.L)(attemptOnce, { when: () => !this.isRefused, pauses: [100, 3000], clock, signal });
                await clock.sleep(100, signal);
            }
        }
        catch {
            this.onChange();
        }
    }
    async listAndWatch(kube, clock, signal) {
        let hasDelivered = false;
        try {
            const listed = await kube.collect(this.path, (raw) => this.entryOf(raw));
            this.items = new Map(listed.items);
            this.isCurrent = true;
            this.fault = undefined;
            this.onChange();
            for (let { resourceVersion } = listed;;) {
                const query = { resourceVersion, allowWatchBookmarks: 'true', timeoutSeconds: '120' };
                for await (const { type, object } of kube.watch(this.path, query, signal)) {
                    resourceVersion = object.metadata.resourceVersion ?? resourceVersion;
                    hasDelivered = true;
                    if (type === 'BOOKMARK')
                        continue;
                    if (type === 'DELETED')
                        this.items.delete(keyOf(object));
                    else
                        this.put(object);
                    this.onChange();
                }
                this.refusedSince = undefined;
                await clock.sleep(50, signal);
            }
        }
        catch (error) {
            this.isCurrent = false;
            this.fault = error instanceof Error ? error : new Error(String(error));
            this.refusedSince =
                kube_error/* KubeError */.a3.is(error, 401, 403) && !hasDelivered ? (this.refusedSince ?? clock.now()) : undefined;
            if (hasDelivered)
                return;
            const longest = LONGEST_REFUSAL[error instanceof kube_error/* RefusedWhileStarting */.kX ? 'starting' : 'ready'];
            this.isRefused = clock.now() - (this.refusedSince ?? Infinity) >= longest * 1000;
            throw error;
        }
    }
    put(raw) {
        const [key, entry] = this.entryOf(raw);
        if (!((this.items.get(key)?.version ?? 0) > entry.version))
            this.items.set(key, entry);
    }
    entryOf(raw) {
        return [keyOf(raw), { item: this.convert(raw), version: Number(raw.metadata.resourceVersion) }];
    }
}
const keyOf = ({ metadata }) => metadata.uid ?? metadata.name;

// EXTERNAL MODULE: ./build/bundle/rollout/node-writes.js
var node_writes = __webpack_require__(40960);
// EXTERNAL MODULE: ./build/bundle/rollout/outage.js
var rollout_outage = __webpack_require__(25128);
// EXTERNAL MODULE: ./build/bundle/rollout/pod-writes.js
var pod_writes = __webpack_require__(96769);
;// CONCATENATED MODULE: ./build/bundle/rollout/live-cluster.js












const BURST_MILLISECONDS = 15;
class LiveCluster {
    kube;
    clock;
    drains;
    changes;
    claims = [];
    operators = [];
    stopping = new AbortController();
    nodes;
    pods;
    budgets;
    workloads;
    constructor(kube, clock, drains) {
        this.kube = kube;
        this.clock = clock;
        this.drains = drains;
        this.changes = new execute_cluster/* ChangeSignal */.p(clock, BURST_MILLISECONDS);
        const { notify } = this.changes;
        const share = (0,objects/* podSharer */.J$)();
        this.nodes = new Informer('/api/v1/nodes', objects/* toNode */.ye, notify);
        this.pods = new Informer('/api/v1/pods', (raw) => share((0,objects/* toPod */.h9)(raw)), notify);
        this.budgets = new Informer('/apis/policy/v1/poddisruptionbudgets', objects/* toBudget */.tM, notify);
        this.workloads = cluster/* WORKLOAD_KINDS */.i6.map((kind) => new Informer((0,objects/* workloadsPath */.ap)(kind), (raw) => (0,objects/* toWorkload */.n3)(kind, raw), notify));
        for (const informer of this.informers())
            void informer.follow(kube.with({ retrySeconds: 0 }), clock, this.stopping.signal);
    }
    async view(signal) {
        const { clock, changes } = this;
        const deadline = clock.now() + rollout_outage/* LONGEST_OUTAGE */.n * 1000;
        while (!this.informers().every((informer) => informer.isCurrent)) {
            const broken = this.informers().find(({ fault, isRefused }) => fault && (isRefused || clock.now() > deadline));
            if (broken?.fault)
                throw broken.fault;
            await changes.waitSince(changes.revision, 1000, signal);
        }
        return {
            nodes: this.nodes.all(),
            pods: this.pods.all(),
            budgets: this.budgets.all(),
            workloads: this.workloads.flatMap((informer) => informer.all()),
            claims: this.claims,
            operators: this.operators
        };
    }
    podsOn(node) {
        return (0,nodes/* podsOnNode */.e0)(this.kube, node);
    }
    async volumesOn(node) {
        const volumeOn = ({ spec }) => spec.nodeName === node ? spec.source.persistentVolumeName : undefined;
        const { items } = await this.kube.collect('/apis/storage.k8s.io/v1/volumeattachments', volumeOn);
        return items.filter((volume) => volume !== undefined);
    }
    async list(where) {
        try {
            return await (0,resources/* listResource */.X)(this.kube, where);
        }
        catch (error) {
            if (error instanceof errors/* Failure */.HR || kube_error/* KubeError */.a3.is(error, 403, 404))
                return { unread: error.message };
            throw error;
        }
    }
    async evict(pod) {
        const answer = await (0,pod_writes/* evict */.YO)(this.kube, pod);
        if (answer.refusal === undefined)
            this.drains?.evicted(pod);
        return answer;
    }
    handOver(pod) {
        return (0,pod_writes/* handOver */.Cl)(this.kube, pod);
    }
    async setMarks(node, choose) {
        const written = await (0,node_writes/* setMarks */.b)(this.kube, node, choose);
        if ((0,marks/* readMarks */.pc)(node, written?.metadata.annotations).wanted.includes('cordon'))
            this.drains?.cordoned(node);
        return this.noteWrite(written);
    }
    async setMetadata(node, declared) {
        return this.noteWrite(await (0,node_writes/* setMetadata */.k)(this.kube, node, declared));
    }
    stop() {
        this.stopping.abort();
    }
    noteWrite(node) {
        if (node)
            this.nodes.update(node);
        return node !== undefined;
    }
    informers() {
        return [this.nodes, this.pods, this.budgets, ...this.workloads];
    }
}

// EXTERNAL MODULE: ./build/bundle/rollout/lock.js
var rollout_lock = __webpack_require__(69560);
// EXTERNAL MODULE: ./build/bundle/rollout/turns.js
var turns = __webpack_require__(64799);
;// CONCATENATED MODULE: ./build/bundle/rollout/locked-cluster.js




















const RETRY_SECONDS = 180;
const LONGEST_HOST_OUTAGE = 7 * 60;
const WIND_DOWN = { share: 0.4, minutes: 30 };
const CLEAN_UP = { share: 0.1, minutes: 6 };
class LockedCluster {
    options;
    readers;
    lock;
    journal;
    clock;
    declaration;
    observer;
    clients;
    tracker = new eviction_tracker/* EvictionTracker */.c();
    turns;
    brake;
    signal;
    cleanUpSignal;
    windDownAt;
    honoursWindows = true;
    isFailing = false;
    cancelTimeLimit;
    live;
    constructor(options, readers, lock, journal, brake, clock) {
        this.options = options;
        this.readers = readers;
        this.lock = lock;
        this.journal = journal;
        this.clock = clock;
        this.declaration = options.declaration;
        this.observer = options.observer;
        this.turns = new turns/* Turns */.P(clock);
        this.brake = new BrakeWatch(readers.kube.with({ retrySeconds: 0 }), brake, clock, (text) => {
            this.observer({ type: 'notice', text });
        });
        const writing = { guard: lock.guard, retrySeconds: RETRY_SECONDS };
        this.clients = {
            kube: readers.kube.with(writing),
            management: readers.management.with(writing),
            clouds: readers.clouds.with(lock.strictGuard),
            programs: new process/* Programs */.k(readers.env, lock.strictGuard, this.brake.withoutInterruption),
            env: readers.env
        };
        const timeLimit = new AbortController();
        this.cleanUpSignal = AbortSignal.any([options.signal, lock.lost]);
        this.signal = AbortSignal.any([this.cleanUpSignal, timeLimit.signal, this.brake.signal]);
        (0,external_node_events_.setMaxListeners)(0, this.signal, this.cleanUpSignal, lock.lost);
        const { deadline = Infinity } = options;
        const before = ({ share, minutes }) => deadline - Math.min((deadline - clock.now()) * share, minutes * 60_000);
        this.windDownAt = before(WIND_DOWN);
        const stop = () => {
            timeLimit.abort(outOfTime());
        };
        this.cancelTimeLimit = deadline < Infinity ? clock.after(before(CLEAN_UP) - clock.now(), stop) : () => undefined;
    }
    static async open(readers, options, clock) {
        const { declaration, signal, observer } = options;
        const tell = (text) => {
            observer({ type: 'notice', text });
        };
        const { inPlace } = (0,providers/* controlPlaneProvider */.Zg)(declaration.controlPlane.provider);
        const outage = new rollout_outage/* Outage */.a(clock, tell, inPlace ? LONGEST_HOST_OUTAGE : 0);
        const when = (error) => (0,kube_error/* isTransient */.dg)(error) && outage.mayPass(error);
        const locked = await (0,retry/* retry */.L)(() => this.take(readers, options, clock, tell), {
            when,
            pauses: [500, 500],
            clock,
            signal
        });
        outage.end();
        return locked;
    }
    static async take(readers, options, clock, tell) {
        const { declaration, holder, signal } = options;
        const [foreign] = (0,identity/* foreignJournal */.S)(declaration.cluster, await (0,journal/* readJournal */.a0)(readers.kube));
        if (foreign)
            throw new errors/* Refusal */.P_(foreign.message, foreign.fix);
        const lock = await rollout_lock/* Lock */.c_.acquire(readers.kube, holder, clock, signal, tell);
        try {
            const kube = readers.kube.with({ guard: lock.guard, retrySeconds: RETRY_SECONDS });
            return new LockedCluster(options, readers, lock, new journal/* JournalWriter */.Zx(kube, await (0,journal/* readJournal */.a0)(kube, declaration), declaration.cluster), await (0,brake/* readBrake */.U)(kube), clock);
        }
        catch (error) {
            await lock.release();
            throw error;
        }
    }
    async observe(evidence, declaration = this.declaration) {
        const { kube, management } = this.readers;
        const readers = {
            ...this.readers,
            kube: kube.with({ retrySeconds: RETRY_SECONDS }),
            management: management.with({ retrySeconds: RETRY_SECONDS })
        };
        const snapshot = await (0,live/* observeCluster */.H)(declaration, readers, this.journal.current, { evidence });
        return (0,left_behind/* withSkipped */.DY)(snapshot, this.options, this.declaration.digest);
    }
    startWatching(snapshot) {
        this.live ??= new LiveCluster(this.clients.kube, this.clock, this.options.drains);
        this.live.claims = snapshot.claims;
        this.live.operators = (0,operators/* operatorsIn */.z)(snapshot, this.declaration.operators);
        return this.live;
    }
    reasonToWindDown() {
        const now = this.clock.now();
        if (this.brake.reason)
            return this.brake.reason;
        if (this.isFailing)
            return new errors/* Pause */.vR('other-failure', 'Stopped because another group failed.');
        if (now >= this.windDownAt)
            return outOfTime();
        return !this.honoursWindows || (0,windows/* isWindowOpen */.fL)(this.declaration.windows, now)
            ? this.credentialsRunOut(now)
            : new errors/* Pause */.vR('window', 'It is outside the maintenance windows.');
    }
    async close() {
        this.cancelTimeLimit();
        this.brake.close();
        this.live?.stop();
        await this.lock.release();
    }
    credentialsRunOut(now) {
        const ending = platforms/* CLOUDS */.J.find((cloud) => (cloud.credentialsEnd(this.readers.clouds.access) ?? Infinity) - now < 10 * 60_000);
        return ending && new errors/* Pause */.vR('credentials', `The ${ending.title} credentials are about to expire.`);
    }
}
const outOfTime = () => new errors/* Pause */.vR('time-limit', 'The run is near its time limit.');


/***/ }),

/***/ 17990:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ nodeCommandsOf),
/* harmony export */   v: () => (/* binding */ betweenCommands)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _clients_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95587);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87656);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19643);
/* harmony import */ var _model_journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88528);
/* harmony import */ var _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72062);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37775);







const begunIn = (run, group) => run.checkpoint(`commands/${group}`, _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_5__/* .NAMES */ .Xk);
function betweenCommands(run) {
    const { declaration, snapshot } = run;
    const nodes = [
        { name: _model_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .CONTROL_PLANE_KEY */ .j0, declared: declaration.groupDefaults },
        ...(0,_model_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .managedGroups */ .KH)(declaration, snapshot)
    ].flatMap(({ name, declared: { rollout } }) => rollout.beforeNode && rollout.afterNode ? (begunIn(run, name).get() ?? []) : []);
    if (nodes.length === 0)
        return [];
    return [
        `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('beforeNode')} has run for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .listNames */ .Zv)(nodes)}, and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('afterNode')} is still due. It runs only for a node that is replaced or upgraded. If a node is to stay, undo ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('beforeNode')} yourself.`
    ];
}
function nodeCommandsOf(run, { name, version, settings }) {
    if (!settings.beforeNode && !settings.afterNode)
        return undefined;
    const { declaration, clients, signal, progress } = run;
    const checkpoint = begunIn(run, name);
    const begun = new Set(checkpoint.get());
    async function runFor(node, key) {
        if (!settings[key])
            return;
        const { command: argv, timeout } = settings[key];
        const env = {
            SKEWLESS_CLUSTER: declaration.cluster,
            SKEWLESS_GROUP: name,
            SKEWLESS_NODE: node,
            SKEWLESS_VERSION: version
        };
        const exit = await clients.programs.run({ argv, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(declaration.file), env, timeout, signal });
        if (exit.status === 0)
            return;
        progress.log(`${key}: ${(0,_clients_process_js__WEBPACK_IMPORTED_MODULE_1__/* .outputTail */ .c)(exit)}`);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`The command ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(key)} exited with ${exit.status} for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(node)}.`, 'See its output in the log. Then run again, which repeats it.');
    }
    return {
        begun: () => [...begun],
        async before(node) {
            await checkpoint.set([...begun.add(node)]);
            await runFor(node, 'beforeNode');
        },
        async after(node) {
            await runFor(node, 'afterNode');
            begun.delete(node);
            await checkpoint.set([...begun]);
        }
    };
}


/***/ }),

/***/ 40960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ setMarks),
/* harmony export */   k: () => (/* binding */ setMetadata)
/* harmony export */ });
/* harmony import */ var _clients_kube_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58947);
/* harmony import */ var _clients_objects_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74565);
/* harmony import */ var _model_metadata_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23682);
/* harmony import */ var _rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51625);




const SCALE_DOWN_DISABLED = 'cluster-autoscaler.kubernetes.io/scale-down-disabled';
const OUT_OF_BALANCERS = 'node.kubernetes.io/exclude-from-external-load-balancers';
function setMarks(kube, name, choose) {
    return kube.update((0,_clients_kube_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .nodePath */ .Ie)(name), ({ metadata, spec = {} }) => {
        const before = (0,_rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarks */ .pc)(name, metadata.annotations);
        const { annotation, setting, taints } = (0,_rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .changeMarks */ .hc)(before, choose(before.wanted), {
            keep: metadata.annotations?.[SCALE_DOWN_DISABLED] !== undefined,
            cordon: spec.unschedulable,
            unbalance: metadata.labels?.[OUT_OF_BALANCERS] !== undefined
        });
        return {
            metadata: {
                annotations: { [_rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .MARKS_ANNOTATION */ .dn]: annotation, [SCALE_DOWN_DISABLED]: setting('keep', 'true') },
                labels: { [OUT_OF_BALANCERS]: setting('unbalance', 'true') }
            },
            spec: { unschedulable: setting('cordon', true), taints: taints(spec.taints ?? []) }
        };
    });
}
function setMetadata(kube, name, declared) {
    return kube.update((0,_clients_kube_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .nodePath */ .Ie)(name), (raw) => {
        const node = { ...(0,_clients_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .toNode */ .ye)(raw), taints: raw.spec?.taints ?? [] };
        if (!(0,_model_metadata_js__WEBPACK_IMPORTED_MODULE_2__/* .lacksMetadata */ .GW)(node, declared))
            return undefined;
        const { labels, taints, annotation } = (0,_model_metadata_js__WEBPACK_IMPORTED_MODULE_2__/* .diffMetadata */ .hb)(node, declared);
        return { metadata: { labels, annotations: { [_model_metadata_js__WEBPACK_IMPORTED_MODULE_2__/* .MANAGED_ANNOTATION */ .Q2]: annotation } }, spec: { taints } };
    });
}


/***/ }),

/***/ 17078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ phaseContextOf)
/* harmony export */ });
/* harmony import */ var _model_allow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59566);
/* harmony import */ var _driven_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6953);


function phaseContextOf(locked, snapshot, progress, version, signal = locked.signal) {
    const { declaration, clients, journal, clock } = locked;
    const time = (0,_model_allow_js__WEBPACK_IMPORTED_MODULE_1__/* .allowTime */ .fE)(declaration.digest, journal.current, clock.now());
    const inForce = declaration.allow.filter((entry) => !(0,_model_allow_js__WEBPACK_IMPORTED_MODULE_1__/* .hasExpired */ .oN)(entry, time));
    const run = {
        declaration: { ...declaration, allow: [...inForce, ...locked.options.allow] },
        snapshot,
        clients,
        signal,
        progress,
        startedAt: journal.current.rollout?.startedAt ?? clock.now(),
        clock,
        checkpoint: (key, schema) => journal.checkpoint(key, schema),
        upgradeInPlace: (node, upgrade) => (0,_driven_js__WEBPACK_IMPORTED_MODULE_0__/* .upgradeHost */ .Zy)(locked, run, version, node, upgrade)
    };
    return run;
}


/***/ }),

/***/ 96769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   Sh: () => (/* binding */ endHandovers),
/* harmony export */   YO: () => (/* binding */ evict)
/* harmony export */ });
/* harmony import */ var _clients_kube_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6692);
/* harmony import */ var _clients_kube_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14811);
/* harmony import */ var _clients_objects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74565);
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22913);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87656);
/* harmony import */ var _model_handover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91364);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37775);







const HASH_LABEL = 'pod-template-hash';
const pathOf = (pod) => (0,_clients_kube_index_js__WEBPACK_IMPORTED_MODULE_1__/* .kubePath */ .b) `/api/v1/namespaces/${pod.namespace}/pods/${pod.name}`;
async function evict(kube, pod) {
    const { namespace, name, uid } = pod;
    try {
        await kube.create(`${pathOf(pod)}/eviction`, {
            apiVersion: 'policy/v1',
            kind: 'Eviction',
            metadata: { namespace, name },
            deleteOptions: { preconditions: { uid } }
        });
        return {};
    }
    catch (error) {
        if (!(error instanceof _clients_kube_error_js__WEBPACK_IMPORTED_MODULE_0__/* .KubeError */ .a3))
            throw error;
        if (error.status === 404)
            return {};
        if (error.status === 500 && error.refusedByBudget) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pod.owner)} is under more than one budget, so its pods cannot be evicted.`, 'Narrow the selectors until one budget covers each pod, and run again.');
        }
        const isForbidden = error.status === 403 && error.message.includes('cannot create resource');
        if (error.status === 401 || isForbidden)
            throw error;
        return { refusal: error.message };
    }
}
async function handOver(kube, pod) {
    const note = { formatVersion: 1, owner: pod.owner.slice(pod.namespace.length + 1), hash: pod.labels[HASH_LABEL] };
    const metadata = { labels: { [HASH_LABEL]: null }, annotations: { [_model_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .HANDOVER_ANNOTATION */ .wQ]: JSON.stringify(note) } };
    await kube.update(pathOf(pod), (current) => (current.metadata.uid === pod.uid ? { metadata } : undefined));
}
async function endHandovers(kube) {
    const { items: unowned } = await kube.collect('/api/v1/pods', _clients_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toPod */ .h9, { labelSelector: `!${HASH_LABEL}` });
    for (const pod of unowned.filter((candidate) => (0,_model_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .isHandingOver */ .oe)(candidate) && !candidate.terminating)) {
        const { items: pods } = await kube.collect((0,_clients_kube_index_js__WEBPACK_IMPORTED_MODULE_1__/* .kubePath */ .b) `/api/v1/namespaces/${pod.namespace}/pods`, _clients_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toPod */ .h9);
        const isRelieved = pods.some((other) => other.owner === pod.owner && (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .isServing */ .PA)(other) && !(0,_model_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .isHandingOver */ .oe)(other));
        if (isRelieved && (await evict(kube, pod)).refusal === undefined)
            continue;
        const { hash } = JSON.parse(pod.annotations[_model_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .HANDOVER_ANNOTATION */ .wQ] ?? '{}');
        const metadata = { labels: { [HASH_LABEL]: hash }, annotations: { [_model_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .HANDOVER_ANNOTATION */ .wQ]: null } };
        await kube.update(pathOf(pod), () => ({ metadata }));
    }
}


/***/ }),

/***/ 49173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ outsidePhases),
/* harmony export */   v: () => (/* binding */ Recorder)
/* harmony export */ });
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84739);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37775);


const LASTED = { newCause: 2000, again: 10_000 };
const subjectOf = (wait) => wait.replace(/: .*/s, '');
class Recorder {
    observer;
    clock;
    record;
    waitingSince = 0;
    told = new Set();
    lastTold;
    cancelTelling;
    constructor(phase, observer, clock) {
        this.observer = observer;
        this.clock = clock;
        this.record = { phase, status: 'running', startedAt: clock.now(), changes: [], nodes: [], waits: [] };
        observer({ type: 'phase-started', record: this.record });
    }
    changed(text) {
        this.record.changes.push(text);
        this.observer({ type: 'changed', text, record: this.record });
    }
    waiting(what) {
        const { waitingFor, waits } = this.record;
        if (what === waitingFor)
            return;
        if (waitingFor !== undefined) {
            const seconds = (this.clock.now() - this.waitingSince) / 1000;
            const subject = subjectOf(waitingFor);
            const earlier = waits.find((wait) => subjectOf(wait.what) === subject);
            if (!earlier)
                waits.push({ what: waitingFor, seconds });
            else
                Object.assign(earlier, {
                    what: earlier.what === waitingFor ? waitingFor : subject,
                    seconds: earlier.seconds + seconds
                });
        }
        this.record.waitingFor = what;
        this.waitingSince = this.clock.now();
        this.cancelTelling?.();
        if (what === undefined || what === this.lastTold)
            return;
        const tell = () => {
            this.told.add(what);
            this.lastTold = what;
            this.observer({ type: 'waiting', text: what, record: this.record });
        };
        if (!waits.some((wait) => subjectOf(wait.what) === subjectOf(what)))
            tell();
        else
            this.cancelTelling = this.clock.after(LASTED[this.told.has(what) ? 'again' : 'newCause'], tell);
    }
    leftBehind(nodes) {
        const before = new Set(this.record.leftBehind?.map(({ name, why }) => `${name} ${why}`));
        this.record.leftBehind = nodes.length > 0 ? nodes : undefined;
        const added = nodes.filter(({ name, why }) => !before.has(`${name} ${why}`));
        for (const text of (0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__/* .describeLeftBehind */ .$h)(added))
            this.observer({ type: 'changed', text: `Going on without ${text}`, record: this.record });
    }
    cutShort(text) {
        this.record.cutShort = [...(this.record.cutShort ?? []), text];
        this.observer({ type: 'changed', text, record: this.record });
    }
    nodeDone(node) {
        this.record.nodes.push(node);
        this.observer({ type: 'node-done', node, record: this.record });
    }
    log(text) {
        this.observer({ type: 'notice', text, phase: this.record.phase.id });
    }
    end(status, stop) {
        this.waiting(undefined);
        Object.assign(this.record, { status, stop, endedAt: this.clock.now() });
        this.observer({ type: 'phase-ended', record: this.record });
    }
}
function outsidePhases(observer, changes = []) {
    const log = (text) => {
        observer({ type: 'notice', text });
    };
    const changed = (text) => {
        changes.push(text);
        log(text);
    };
    const nodeDone = ({ name, action }) => {
        changed(`The extra machine ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} was drained and ${action}.`);
    };
    return { log, changed, cutShort: changed, nodeDone, waiting: () => undefined, leftBehind: () => undefined };
}


/***/ }),

/***/ 52016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ rehearsePulls),
  f: () => (/* binding */ rehearsesPulls)
});

// EXTERNAL MODULE: ./build/bundle/knowledge/work.js
var work = __webpack_require__(10125);
// EXTERNAL MODULE: ./build/bundle/model/allow.js
var allow = __webpack_require__(59566);
// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/workloads.js
var model_workloads = __webpack_require__(85421);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/rollout/rehearsal/dry-run.js
var dry_run = __webpack_require__(52962);
// EXTERNAL MODULE: ./build/bundle/rollout/rehearsal/pull-job.js
var pull_job = __webpack_require__(13986);
// EXTERNAL MODULE: ./build/bundle/clients/objects/index.js + 6 modules
var objects = __webpack_require__(74565);
// EXTERNAL MODULE: ./build/bundle/clients/objects/pod-needs.js + 1 modules
var pod_needs = __webpack_require__(35924);
// EXTERNAL MODULE: ./build/bundle/knowledge/retired.js
var retired = __webpack_require__(14003);
// EXTERNAL MODULE: ./build/bundle/model/scheduling.js
var scheduling = __webpack_require__(12621);
;// CONCATENATED MODULE: ./build/bundle/rollout/rehearsal/pull-sites.js





const DISK_SHARE = 0.2;
const PLATFORM_LABELS = ['kubernetes.io/os', 'kubernetes.io/arch'];
function listedName(image) {
    const name = (0,retired/* qualifiedImage */.Qy)(image).replace(/:[^:/@]+@/, '@');
    return /[:@][^/]*$/.test(name) ? name : `${name}:latest`;
}
class PullSites {
    destination;
    nodes;
    cached = new Set();
    sizes = new Map();
    assigned = new Set();
    bytes = new Map();
    constructor(nodes, destination) {
        this.destination = destination;
        this.nodes = (0,collections/* indexBy */.wQ)(nodes.map(objects/* toNode */.ye), ({ name }) => name);
        for (const { metadata, status } of nodes) {
            for (const { names = [], sizeBytes = 0 } of status?.images ?? []) {
                for (const name of names) {
                    this.cached.add(`${metadata.name} ${name}`);
                    this.sizes.set(name, sizeBytes);
                }
            }
        }
    }
    assign(pods, spec) {
        const candidates = this.candidatesFor(pods);
        return (0,pod_needs/* containersOf */.Mz)(spec).flatMap(({ image, imagePullPolicy: policy }) => {
            if (!image || candidates?.length === 0)
                return [];
            const name = listedName(image);
            const needing = candidates?.filter((node) => policy === 'Always' || !this.cached.has(`${node.name} ${name}`));
            if (needing?.length === 0)
                return [];
            const node = this.withRoomFor(name, needing ?? []);
            if (node)
                return [{ node, image, policy }];
            return policy === 'Never' ? [] : [{ node: pods[0].node ?? '', image, policy: 'Always' }];
        });
    }
    candidatesFor(pods) {
        const { destination } = this;
        const nodes = destination.nodes.flatMap((name) => this.nodes.get(name) ?? []);
        if (destination.inPlace) {
            const hosts = new Set(pods.map(({ node }) => node));
            return nodes.filter((node) => node.ready && !node.cordoned && !hosts.has(node.name) && (0,scheduling/* mayRunOn */.CJ)(pods[0], node));
        }
        const from = this.nodes.get(pods[0].node ?? '');
        const alike = nodes.filter(({ labels }) => PLATFORM_LABELS.every((key) => labels[key] === from?.labels[key]));
        return alike.length > 0 ? alike : undefined;
    }
    withRoomFor(image, nodes) {
        const again = nodes.find(({ name }) => this.assigned.has(`${name} ${image}`));
        if (again)
            return again.name;
        const size = this.sizes.get(image) ?? 0;
        const after = ({ name }) => (this.bytes.get(name) ?? 0) + size;
        const node = (0,collections/* minBy */.wq)(nodes.filter((each) => after(each) <= DISK_SHARE * (each.allocatable['ephemeral-storage'] ?? Infinity)), after);
        if (!node)
            return undefined;
        this.assigned.add(`${node.name} ${image}`);
        (0,collections/* tally */.N4)(this.bytes, node.name, size);
        return node.name;
    }
}

// EXTERNAL MODULE: ./build/bundle/util/retry.js
var retry = __webpack_require__(59716);
;// CONCATENATED MODULE: ./build/bundle/rollout/rehearsal/pull-watch.js


const LASTING_FAULT = 120;
const POD_COMES_OR_GOES = 30;
const PULL_FAULT = /^(ErrImage|ImagePull|ImageInspect|InvalidImageName|RegistryUnavailable|SignatureValidation)/;
const FINAL_FAULT = /ErrImageNeverPull|InvalidImageName|: not found|manifest unknown|no match for platform/;
const AFTER_THE_PULL = /^(Create|Run)Container|^CrashLoop/;
const withoutQueries = (message) => message.replace(/\?[^\s"]+/g, '');
class Attempt {
    result;
    fault;
    update({ state, imageID }, now) {
        const { reason = '', message = '' } = state?.waiting ?? {};
        if (imageID || state?.running || AFTER_THE_PULL.test(reason))
            this.result = 'pulled';
        if (this.result === 'pulled' || !PULL_FAULT.test(reason))
            return;
        const text = this.fault && reason === 'ImagePullBackOff' ? this.fault.text : `${reason}: ${withoutQueries(message)}`;
        this.fault = { text, since: this.fault?.since ?? now };
        if (FINAL_FAULT.test(text) || now - this.fault.since >= LASTING_FAULT * 1000)
            this.result = { failed: text };
    }
    end(why) {
        return this.result ?? (this.fault ? { failed: this.fault.text } : { unknown: why });
    }
}
async function poll({ clock, signal }, until, isDone) {
    const started = clock.now();
    while (!(await isDone()) && clock.now() < until)
        await clock.sleep((0,retry/* backoff */.J)(0, Math.max(400, (clock.now() - started) / 10), 5000), signal);
}
async function follow(run, job, until) {
    const { clock, clients } = run;
    const attempts = job.pulls.map(() => new Attempt());
    const createdAt = clock.now();
    let trouble;
    await poll(run, until, async () => {
        const pod = await (0,pull_job/* podOf */.FS)(clients.kube, job);
        if (!pod && clock.now() - createdAt > POD_COMES_OR_GOES * 1000)
            trouble = 'its Job has no pod';
        if (pod?.status?.phase === 'Failed')
            trouble = pod.status.message ?? 'the node turned its pod away';
        for (const [at, attempt] of attempts.entries())
            attempt.update(pod?.status?.containerStatuses?.find(({ name }) => name === (0,pull_job/* containerName */.xN)(at)) ?? {}, clock.now());
        return trouble !== undefined || attempts.every(({ result }) => result);
    });
    return attempts.map((attempt) => attempt.end(trouble ?? 'the pull outlasted `readyTimeout`'));
}
async function runJob(run, job, until) {
    const { clock, clients, signal, progress } = run;
    signal.throwIfAborted();
    const seconds = Math.ceil((until - clock.now()) / 1000);
    const obstacle = seconds > 0 ? await (0,pull_job/* createJob */._S)(clients.kube, job, seconds + 10) : 'no time was left of `readyTimeout`';
    if (obstacle)
        return job.pulls.map(() => ({ unknown: obstacle }));
    try {
        return await follow(run, job, until);
    }
    finally {
        const isGone = async () => signal.aborted || !(await (0,pull_job/* podOf */.FS)(clients.kube, job));
        if (await (0,pull_job/* deleteJob */.XX)(clients.kube, job))
            await poll(run, clock.now() + POD_COMES_OR_GOES * 1000, isGone);
        else
            progress.log(`The Job ${job.namespace}/${job.name} could not be deleted, and goes by itself.`);
    }
}

;// CONCATENATED MODULE: ./build/bundle/rollout/rehearsal/pulls.js











const AT_ONCE = 8;
const IMAGES_PER_JOB = 10;
const MOST_NAMED = 3;
const rehearsesPulls = ({ declaration }, { phase }) => declaration.rehearse === true && phase.reason !== 'rollback';
async function rehearsePulls(run, { declared }, pods, destination) {
    const { clients, clock, progress, signal } = run;
    const until = clock.now() + declared.rollout.readyTimeout * 1000;
    const workloads = [...(0,collections/* groupBy */.$z)(pods.filter(work/* isRecreated */.m2), model_workloads/* ownerKey */.lf).values()];
    if (workloads.length === 0)
        return;
    const sites = new PullSites(await clients.kube.list('/api/v1/nodes'), destination);
    const unknown = [];
    const needs = await (0,concurrency/* inParallel */.HN)(workloads, AT_ONCE, async (own) => {
        signal.throwIfAborted();
        const [pod] = own;
        const { spec, unknown: why = '' } = await (0,dry_run/* trySuccessor */.I1)(clients.kube, pod);
        if (!spec)
            unknown.push({ pod, why });
        const secrets = spec?.imagePullSecrets?.flatMap(({ name }) => name ?? []) ?? [];
        return spec ? sites.assign(own, spec).map((assignment) => ({ ...assignment, pod, secrets })) : [];
    });
    const results = await pullAll(run, needs.flat(), until);
    const pulled = results.filter(({ result }) => result === 'pulled');
    if (pulled.length > 0) {
        const images = (0,util_text/* count */.U9)((0,collections/* unique */.Am)(pulled.map(({ image }) => image)).length, 'image');
        progress.changed(`Pulled ${images} on ${(0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(pulled.map(({ node }) => node)))}, as a rehearsal.`);
    }
    const failures = [];
    for (const { result, ...need } of results) {
        if (result === 'pulled')
            continue;
        if ('failed' in result)
            failures.push({ ...need, why: result.failed });
        else
            unknown.push({ pod: need.pod, why: result.unknown });
    }
    for (const [why, own] of (0,collections/* groupBy */.$z)(unknown, (each) => each.why))
        progress.changed(`The pulls of ${(0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(own.map(({ pod }) => pod.owner)))} were not rehearsed: ${why}`);
    failUnlessAllowed(run, failures);
}
async function pullAll(run, needs, until) {
    const byPod = (0,collections/* groupBy */.$z)(needs, ({ pod, node, secrets }) => [pod.namespace, node, ...secrets].join(' '));
    const jobs = [...byPod.values()].flatMap((alike) => {
        const [{ pod, node, secrets }] = alike;
        const distinct = [...(0,collections/* groupBy */.$z)(alike, ({ image, policy }) => [image, policy].join(' ')).values()];
        return (0,collections/* chunks */.VN)(distinct, IMAGES_PER_JOB).map((sharing) => ({ namespace: pod.namespace, node, secrets, sharing }));
    });
    const results = await (0,concurrency/* inParallel */.HN)(jobs, AT_ONCE, async ({ sharing, ...job }) => {
        const pulled = await runJob(run, { ...job, name: (0,pull_job/* newJobName */.Hy)(), pulls: sharing.map(([need]) => need) }, until);
        return pulled.flatMap((result, at) => sharing[at]?.map((need) => ({ ...need, result })) ?? []);
    });
    return results.flat();
}
function failUnlessAllowed({ declaration, snapshot, progress }, failures) {
    const workloadOf = (0,model_workloads/* workloadFinder */.iE)(snapshot.workloads);
    const isAccepted = ({ pod }) => declaration.allow.some((entry) => (0,allow/* accepts */.G3)(entry, {
        code: 'image-pull',
        subjects: [pod.owner],
        namespace: pod.namespace,
        workloads: () => [(0,allow/* metadataOf */.Nk)(workloadOf(pod), pod)]
    }));
    const describe = ({ pod, image, node }) => `${(0,util_text/* code */.aY)(node)} cannot pull ${(0,util_text/* code */.aY)(image)} for ${(0,util_text/* code */.aY)(pod.owner)}`;
    for (const failure of failures)
        progress.log(`${describe(failure)}: ${failure.why}`);
    for (const failure of failures.filter(isAccepted))
        progress.changed(`${describe(failure)}, which ${(0,util_text/* code */.aY)('allow')} accepts.`);
    const refused = failures.filter((failure) => !isAccepted(failure));
    const [first] = refused;
    if (!first)
        return;
    const more = refused.length > MOST_NAMED ? `, and the log lists ${refused.length - MOST_NAMED} more` : '';
    throw new errors/* Failure */.HR(`The rehearsal failed, so this run evicted no pod of the group: ${refused.slice(0, MOST_NAMED).map(describe).join('; ')}${more}. The kubelet says: ${first.why}`, `Make the image available, or change the pod template, and run again. To go on regardless, allow ${(0,util_text/* code */.aY)(`image-pull:${first.pod.owner}`)}.`);
}


/***/ }),

/***/ 60233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ restoreAll),
/* harmony export */   Y1: () => (/* binding */ unmarkNodes),
/* harmony export */   lj: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var _clients_kube_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58947);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87656);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19643);
/* harmony import */ var _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72062);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3755);
/* harmony import */ var _rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51625);
/* harmony import */ var _rolling_update_execute_members_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43384);
/* harmony import */ var _rolling_update_execute_surge_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99697);
/* harmony import */ var _util_concurrency_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90825);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(37775);
/* harmony import */ var _driven_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6953);
/* harmony import */ var _node_commands_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(17990);
/* harmony import */ var _node_writes_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(40960);
/* harmony import */ var _phase_context_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(17078);
/* harmony import */ var _pod_writes_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(96769);
/* harmony import */ var _recorder_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(49173);
/* harmony import */ var _rehearsal_pull_job_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(13986);

















const MOST_ROUNDS = 3;
async function unmarkNodes(locked, progress = (0,_recorder_js__WEBPACK_IMPORTED_MODULE_14__/* .outsidePhases */ .Q)(locked.observer)) {
    const { kube } = locked.clients;
    const soaking = new Set(soakingGroups(locked).flatMap((name) => (0,_driven_js__WEBPACK_IMPORTED_MODULE_9__/* .blueNodes */ .G5)(locked.journal, name).get() ?? []));
    const nodes = await (0,_clients_kube_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .listNodes */ .iR)(kube);
    const faults = [];
    const staysMarked = (node) => {
        try {
            return soaking.has(node.name) || (0,_rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_5__/* .marksOn */ .Ow)(node).includes('retire');
        }
        catch (error) {
            if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR))
                throw error;
            faults.push(error);
            return true;
        }
    };
    const marked = nodes.filter((node) => _rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_5__/* .MARKS_ANNOTATION */ .dn in node.annotations && !staysMarked(node));
    await (0,_util_concurrency_js__WEBPACK_IMPORTED_MODULE_8__/* .inParallel */ .HN)(marked.sort((a, b) => Number(b.cordoned) - Number(a.cordoned)), 32, (node) => (0,_node_writes_js__WEBPACK_IMPORTED_MODULE_11__/* .setMarks */ .b)(kube, node.name, () => []));
    if (marked.length > 0)
        progress.changed(`Took Skewless's cordons and taints off ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_16__/* .count */ .U9)(marked.length, 'node')}.`);
    await (0,_pod_writes_js__WEBPACK_IMPORTED_MODULE_13__/* .endHandovers */ .Sh)(kube);
    if (locked.declaration.rehearse)
        await (0,_rehearsal_pull_job_js__WEBPACK_IMPORTED_MODULE_15__/* .deleteLeftoverJobs */ .PX)(kube);
    if (faults[0])
        throw faults[0];
}
async function unmarkMachines({ clients: { kube } }, pool) {
    const nodeOf = (0,_rolling_update_execute_members_js__WEBPACK_IMPORTED_MODULE_6__/* .nodeFinder */ .bn)(await (0,_clients_kube_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .listNodes */ .iR)(kube));
    const marked = (await pool.view()).machines
        .flatMap((machine) => nodeOf(machine) ?? [])
        .filter((node) => _rolling_update_execute_marks_js__WEBPACK_IMPORTED_MODULE_5__/* .MARKS_ANNOTATION */ .dn in node.annotations);
    await (0,_util_concurrency_js__WEBPACK_IMPORTED_MODULE_8__/* .inParallel */ .HN)(marked, 32, (node) => (0,_node_writes_js__WEBPACK_IMPORTED_MODULE_11__/* .setMarks */ .b)(kube, node.name, () => []));
    if (marked.length > 0)
        await (0,_pod_writes_js__WEBPACK_IMPORTED_MODULE_13__/* .endHandovers */ .Sh)(kube);
}
const soakingGroups = ({ journal }) => (journal.current.rollout?.groups ?? [])
    .map(({ name }) => name)
    .filter((name) => (0,_driven_js__WEBPACK_IMPORTED_MODULE_9__/* .blueNodes */ .G5)(journal, name).get() !== undefined);
async function recover(locked, snapshot, why, signal = locked.cleanUpSignal) {
    await locked.journal.updateRollout((rollout) => (rollout.stopped ??= why));
    const run = (0,_phase_context_js__WEBPACK_IMPORTED_MODULE_12__/* .phaseContextOf */ .g)(locked, snapshot, (0,_recorder_js__WEBPACK_IMPORTED_MODULE_14__/* .outsidePhases */ .Q)(locked.observer), snapshot.controlPlane.version, signal);
    return [...(await restoreAll(locked, run)), ...(0,_node_commands_js__WEBPACK_IMPORTED_MODULE_10__/* .betweenCommands */ .v)(run)];
}
async function restoreAll(locked, run, mayLaunch = () => false) {
    const leftovers = [];
    const { controlPlane } = locked.declaration;
    const soaking = soakingGroups(locked);
    leftovers.push(...soaking.map((name) => `The old nodes of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(name)} stay cordoned through the soak.`));
    const unmark = () => unmarkNodes(locked, run.progress).then(() => []);
    leftovers.push(...(await attempt(run, 'finish unmarking the nodes and pods', unmark)));
    locked.tracker.clear();
    const groups = (await touchedGroups(locked, run)).filter((group) => !soaking.includes(group.name));
    for (const group of groups)
        leftovers.push(...(await restoreGroup(locked, run, group, mayLaunch(group.name))));
    const restore = () => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .controlPlaneProvider */ .Zg)(controlPlane.provider).restore(run, controlPlane);
    return [...leftovers, ...(await attempt(run, 'put back every setting of the control plane', restore))];
}
function attempt(run, what, restore) {
    run.signal.throwIfAborted();
    return restore().catch((error) => [`Could not ${what}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`]);
}
async function restoreGroup(locked, run, group, mayLaunch) {
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeProvider */ .ov)(group.declared.provider);
    let pool;
    const giveBack = async () => {
        pool = provider.kind === 'driven' && !provider.inPlace ? await provider.machinePool(run, group) : undefined;
        if (pool?.kind === 'replacing')
            await giveBackMachines(locked, run, group, pool, mayLaunch);
        return [];
    };
    const hasSurge = async () => ((await pool?.view().catch(() => undefined))?.surge ?? 0) > 0;
    for (let round = 1;; round++) {
        const failures = await attempt(run, `give back every extra machine of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(group.name)}`, giveBack);
        const putBack = [];
        const left = await attempt(run, `put back every setting of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(group.name)}`, () => provider.restore((0,_providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_3__/* .tellingChangesTo */ .qd)(run, (text) => putBack.push(text)), group));
        const isLast = failures.length > 0 || left.length === 0 || round === MOST_ROUNDS || !(await hasSurge());
        for (const text of putBack)
            run.progress[isLast ? 'changed' : 'log'](text);
        if (isLast)
            return [...failures, ...left];
    }
}
async function giveBackMachines(locked, run, { name, declared, target: version }, pool, mayLaunch) {
    const settings = declared.rollout;
    const commands = (0,_node_commands_js__WEBPACK_IMPORTED_MODULE_10__/* .nodeCommandsOf */ .W)(run, { name, version, settings });
    const spec = { name, pool, version, settings, metadata: declared, commands };
    try {
        const env = (0,_driven_js__WEBPACK_IMPORTED_MODULE_9__/* .startRollEnvironment */ .L1)(locked, run);
        await (0,_rolling_update_execute_surge_js__WEBPACK_IMPORTED_MODULE_7__/* .removeSurge */ .FM)(env, spec);
        if (mayLaunch)
            await (0,_rolling_update_execute_surge_js__WEBPACK_IMPORTED_MODULE_7__/* .evenZones */ .kf)(env, spec).catch(async (error) => {
                await (0,_rolling_update_execute_surge_js__WEBPACK_IMPORTED_MODULE_7__/* .removeSurge */ .FM)(env, spec);
                throw error;
            });
    }
    finally {
        await unmarkMachines(locked, pool);
    }
}
async function touchedGroups(locked, run) {
    const { declaration } = locked;
    const managed = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .managedGroups */ .KH)(declaration, run.snapshot);
    const touched = locked.journal.current.rollout?.groups ?? [];
    const dropped = touched.filter(({ name }) => !managed.some((group) => group.name === name));
    const kept = managed.filter((group) => touched.some(({ name }) => name === group.name));
    const found = await (0,_util_concurrency_js__WEBPACK_IMPORTED_MODULE_8__/* .inParallel */ .HN)(dropped, 1, async (group) => {
        const former = { ...declaration, nodeGroups: [{ ...group, rollout: declaration.groupDefaults.rollout }] };
        try {
            return (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .managedGroups */ .KH)(former, await locked.observe(false, former));
        }
        catch (error) {
            if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz)
                return [];
            throw error;
        }
    });
    return [...kept, ...found.flat()];
}


/***/ }),

/***/ 72142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stoppedBy),
/* harmony export */   Xh: () => (/* binding */ requireEssentials),
/* harmony export */   gD: () => (/* binding */ CANCELLED),
/* harmony export */   t2: () => (/* binding */ recorded),
/* harmony export */   yf: () => (/* binding */ dropAbortedWork)
/* harmony export */ });
/* harmony import */ var _model_brake_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84772);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87656);
/* harmony import */ var _platforms_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24735);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37775);




const CANCELLED = { result: 'paused', reason: 'interrupted', message: 'The run was cancelled.' };
const AFTER_PAUSE = {
    interrupted: _model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .NEXT_STEPS */ .G6.cancelled,
    person: _model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .NEXT_STEPS */ .G6.paused,
    approval: _model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .NEXT_STEPS */ .G6.approval,
    aborted: _model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .NEXT_STEPS */ .G6.failed,
    'time-limit': 'Run again to carry on.',
    'other-failure': 'Run again to carry on.',
    handover: 'Run again from another node, or from outside the cluster.',
    credentials: `Run again to carry on. With ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('role-to-assume')}, the Action renews its credentials by itself.`,
    window: 'A run inside a window carries on, such as a scheduled one.',
    soak: 'A run after that time carries on, such as a scheduled one.'
};
function stoppedBy(error) {
    const expired = _platforms_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUDS */ .J.find((cloud) => cloud.isExpired(error));
    const pause = expired ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Pause */ .vR('credentials', `The ${expired.title} credentials have expired.`) : error;
    if (pause instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Pause */ .vR) {
        const { reason, message, step } = pause;
        const stop = { cause: message, nextStep: AFTER_PAUSE[reason] };
        return reason === 'aborted'
            ? { result: 'failed', aborted: true, stop }
            : { result: 'paused', pauseReason: reason, stop, step };
    }
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Stuck */ .fA)
        return { result: 'failed', isStuck: true, stop: { cause: error.message, nextStep: error.nextStep } };
    const nextStep = error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR ? error.nextStep : 'Clear the cause and run again. The next run carries on from here.';
    return { result: error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_ ? 'blocked' : 'failed', stop: { cause: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), nextStep } };
}
const recorded = ({ result, pauseReason, aborted, isStuck, stop, step }) => ({
    result: result === 'paused' ? 'paused' : 'failed',
    reason: aborted ? 'aborted' : isStuck ? 'stuck' : (pauseReason ?? result),
    message: stop.cause,
    step
});
function dropAbortedWork(rollout) {
    rollout.forced = {};
    rollout.memory = Object.fromEntries(Object.entries(rollout.memory).filter(([key]) => !/^(soak|blue)\//.test(key)));
}
function requireEssentials({ unread }) {
    const lacking = unread.find((entry) => entry.essential);
    if (lacking)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Could not read ${lacking.what}: ${lacking.reason}`, lacking.fix ?? 'Run again.');
}


/***/ }),

/***/ 64799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Turns),
/* harmony export */   v: () => (/* binding */ GaveWay)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87656);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37775);


const BUSY_SECONDS = { firstTurn: 60, laterTurns: 10 * 60 };
class GaveWay extends Error {
}
class Turns {
    clock;
    queue = [];
    withCanary = [];
    isCanaryStuck = false;
    standings = new Map();
    constructor(clock) {
        this.clock = clock;
    }
    get waiting() {
        return [...this.queue];
    }
    async run({ phases, parallelGroups, withCanary }, takeTurn) {
        this.queue = [...phases];
        this.withCanary = withCanary;
        this.standings.clear();
        this.isCanaryStuck = false;
        const errors = [];
        const stuck = [];
        const worker = async () => {
            for (let phase = this.next(); phase && errors.length === 0; phase = this.next()) {
                this.queue.splice(this.queue.indexOf(phase), 1);
                try {
                    await takeTurn(phase);
                }
                catch (error) {
                    if (error instanceof GaveWay)
                        this.queue.push(phase);
                    else if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Stuck */ .fA) {
                        stuck.push(error);
                        this.isCanaryStuck ||= withCanary.includes(phase) && !error.canaryPassed;
                    }
                    else
                        errors.push(error);
                }
            }
        };
        await Promise.all(phases.slice(0, parallelGroups).map(worker));
        if (errors.length > 0)
            throw errors[0];
        if (stuck[0])
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Stuck */ .fA(stuck.map(({ message }) => message).join(' '), stuck[0].nextStep);
    }
    giveWayIfBusy({ phase, declared: { rollout } }, { busy, waitingFor = 'its controller' }, { canaryPassed }) {
        const now = this.clock.now();
        const standing = this.standings.get(phase.id) ?? { busyFor: 0, hasGivenWay: false, canaryIsDue: false };
        this.standings.set(phase.id, standing);
        const { since = now, lastSeen = now } = standing.busy ?? {};
        standing.busy = busy ? { since, lastSeen: now } : undefined;
        if (!busy)
            return;
        standing.busyFor += now - lastSeen;
        standing.canaryIsDue = !canaryPassed && this.withCanary.some(({ id }) => id === phase.id);
        if (standing.hasGivenWay && standing.busyFor >= rollout.timeout * 1000) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Stuck */ .fA(`Gave up after ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(rollout.timeout)} of waiting for ${waitingFor}.`, `Clear what holds it up, or raise ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('rollout.timeout')}, and run again.`);
        }
        const seconds = Math.min(BUSY_SECONDS[standing.hasGivenWay ? 'laterTurns' : 'firstTurn'], rollout.timeout / 10);
        if (now - since < seconds * 1000 || !this.next(standing.canaryIsDue))
            return;
        Object.assign(standing, { hasGivenWay: true, busy: undefined });
        throw new GaveWay(waitingFor);
    }
    next(canaryIsDue = false) {
        const isGuarded = canaryIsDue || this.isCanaryStuck || this.queue.some(({ id }) => this.standings.get(id)?.canaryIsDue);
        return this.queue.find((phase) => !isGuarded || this.withCanary.includes(phase) || this.standings.has(phase.id));
    }
}


/***/ })

};
