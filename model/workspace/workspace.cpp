#include "model/workspace/workspace.h"

#include "model/base/diff.h"
#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"

#include <QDir>
#include <QFileInfo>
#include <QtConcurrentRun>

namespace lsb {

namespace {

int shifted(int offset, int at, int removed, int inserted)
{
    return offset >= at + removed ? offset + inserted - removed : std::min(offset, at);
}

} // namespace

Intent Intent::forEntry(const QString &name, EntryId id, const EntryPlanner &planner)
{
    return {name, [id, planner](const Snapshot &snapshot) {
                const Entry *entry = snapshot.entry(id);
                return entry ? planner(snapshot, *entry) : Plan::refused(Tr::tr("The entry is no longer in the file."));
            }};
}

Workspace::Workspace(QObject *parent) : QObject(parent)
{
    connect(&m_analysis, &QFutureWatcherBase::finished, this, [this] {
        m_analysing = false;
        SnapshotPointer result = m_analysis.result();
        if (result->revision == m_revision && !isCurrent())
            accept(std::move(result));
        startAnalysis();
    });
    open({});
}

Workspace::~Workspace()
{
    m_analysis.waitForFinished();
}

QString Workspace::open(const QString &path, const ClusterChoice &choice)
{
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    const FileContent content = path.isEmpty() ? FileContent() : readFile(absolute);
    if (content.error != 0)
        return Tr::tr("Cannot read %1. %2").arg(path, fileErrorText(content.error));
    const SnapshotPointer snapshot =
        analyse({{absolute, content.bytes, {}, m_mappings}, m_revision + 1, loadCluster(absolute, choice, m_mappings)});
    if (!snapshot->refusal.isEmpty())
        return Tr::tr("Cannot read %1. %2").arg(path, snapshot->refusal);

    emit aboutToOpen();
    m_intents.clear();
    m_shifts.clear();
    m_producedIn = nullptr;
    // Views let go of the old documents when they hear of the new ones.
    const auto oldDocuments = std::exchange(m_documents, {});
    m_documents.push_back(std::make_unique<Document>(absolute, content.bytes));
    m_revision = snapshot->revision;
    m_clusterChoice = choice;
    m_cluster = snapshot->cluster;
    m_snapshot = snapshot;
    m_undoStack.clear();
    adoptIncludes();
    emit opened();
    emit documentsChanged();
    emit snapshotChanged();
    return {};
}

std::vector<Document *> Workspace::documents() const
{
    std::vector<Document *> all;
    std::ranges::transform(m_documents, std::back_inserter(all), &std::unique_ptr<Document>::get);
    return all;
}

Document *Workspace::documentOf(int file) const
{
    const auto found = std::ranges::find(m_documents, m_snapshot->sources.files[file].identity, &Document::identity);
    return file == 0 || found == m_documents.end() ? root() : found->get();
}

Document *Workspace::documentFor(const QString &path)
{
    const auto found = std::ranges::find(m_documents, fileIdentity(path), &Document::identity);
    return found != m_documents.end()
               ? found->get()
               : m_documents.emplace_back(std::make_unique<Document>(path, readFile(path).bytes)).get();
}

int Workspace::fileOf(const Document *document) const
{
    return document == root() ? 0 : m_snapshot->sources.indexOf(document->identity());
}

bool Workspace::isModified() const
{
    return std::ranges::any_of(m_documents, &Document::isModified);
}

int Workspace::currentOffset(const Document *document, int offset) const
{
    for (const Shift &shift : m_shifts) {
        if (shift.identity == document->identity())
            offset = shifted(offset, shift.at, shift.removed, shift.inserted);
    }
    return std::min(offset, int(document->bytes().size()));
}

AnalysisRequest Workspace::request() const
{
    AnalysisRequest request{{root()->path(), root()->bytes(), {}, m_mappings}, m_revision, m_cluster};
    for (const auto &document : m_documents)
        request.source.openFiles.insert(document->identity(), document->bytes());
    return request;
}

void Workspace::setMappings(const std::vector<PathMapping> &mappings)
{
    if (std::exchange(m_mappings, mappings) != mappings)
        chooseCluster(m_clusterChoice);
}

void Workspace::chooseCluster(const ClusterChoice &choice)
{
    m_clusterChoice = choice;
    m_cluster = loadCluster(root()->path(), choice, m_mappings);
    refresh();
}

void Workspace::followCluster()
{
    if (!lsb::isCurrent(*m_cluster, root()->path(), m_clusterChoice))
        chooseCluster(m_clusterChoice);
}

void Workspace::refresh()
{
    ++m_revision;
    startAnalysis();
}

void Workspace::setAnalysisHeld(bool held)
{
    m_held = held;
    startAnalysis();
}

Workspace::Analysis Workspace::prepareAnalysis() const
{
    return [request = request(), previous = m_snapshot, shifts = m_shifts]() -> SnapshotPointer {
        const auto next = analyse(request);
        carryIds(*previous, shifts, *next);
        return next;
    };
}

void Workspace::startAnalysis()
{
    if (m_held || m_analysing || isCurrent())
        return;
    m_analysing = true;
    m_analysis.setFuture(QtConcurrent::run(prepareAnalysis()));
}

void Workspace::accept(SnapshotPointer snapshot)
{
    SnapshotPointer old = std::exchange(m_snapshot, std::move(snapshot));
    m_shifts.clear();
    adoptIncludes();
    const int file = m_producedIn ? fileOf(std::exchange(m_producedIn, nullptr)) : -1;
    const Entry *produced = file < 0 ? nullptr : m_snapshot->entryAt(m_snapshot->lineAt(file, m_producedAt));
    const EntryId producedId = produced ? produced->id : 0;
    runIntents();
    emit snapshotChanged();
    if (producedId != 0)
        emit entryProduced(producedId);
    // Freeing a large snapshot takes long enough to be felt.
    QThreadPool::globalInstance()->start([old = std::move(old)] {});
}

void Workspace::adoptIncludes()
{
    const std::size_t before = m_documents.size();
    for (int file = 1; file < std::ssize(m_snapshot->sources.files); ++file) {
        if (documentOf(file) == root())
            m_documents.push_back(std::make_unique<Document>(m_snapshot->path(file), m_snapshot->text(file).bytes()));
    }
    if (before != m_documents.size() && m_undoStack.count() > 0)
        emit documentsChanged();
}

void Workspace::edit(const QString &name, std::vector<Edit> edits, Merging merging)
{
    std::erase_if(edits, std::mem_fn(&Edit::isEmpty));
    if (!edits.empty())
        m_undoStack.push(
            new EditCommand(name, std::move(edits), merging, [this](const std::vector<Edit> &all) { apply(all); }));
}

void Workspace::replaceAll(const QString &name, Document *document, const QByteArray &bytes)
{
    // Line by line, so that the cursor and the selection stay on what has not changed.
    constexpr std::size_t mostHunks = 200;
    const std::vector<std::string_view> before = linesOf(viewOf(document->bytes()));
    const std::vector<std::string_view> after = linesOf(viewOf(bytes));
    std::vector<Hunk> hunks = diff(before, after);
    if (hunks.size() > mostHunks)
        hunks = {{hunks.front().oldBegin, hunks.back().oldEnd, hunks.front().newBegin, hunks.back().newEnd}};
    const auto offsetOf = [](const QByteArray &text, const std::vector<std::string_view> &lines, int line) {
        return int(line < std::ssize(lines) ? lines[line].data() - text.constData() : text.size());
    };
    std::vector<Edit> edits;
    for (const Hunk &hunk : hunks | std::views::reverse) {
        const int begin = offsetOf(bytes, after, hunk.newBegin);
        edits.push_back(Edit::between(
            document,
            {offsetOf(document->bytes(), before, hunk.oldBegin), offsetOf(document->bytes(), before, hunk.oldEnd)},
            viewOf(bytes).substr(begin, offsetOf(bytes, after, hunk.newEnd) - begin)));
    }
    edit(name, std::move(edits));
}

void Workspace::apply(const std::vector<Edit> &edits)
{
    ++m_revision;
    for (const Edit &edit : edits) {
        const Shift shift{edit.document->identity(), edit.at, int(edit.removed.size()), int(edit.inserted.size())};
        m_shifts.push_back(shift);
        if (edit.document == m_producedIn)
            m_producedAt = shifted(m_producedAt, shift.at, shift.removed, shift.inserted);
        edit.document->replace(shift.at, shift.removed, edit.inserted);
    }
    m_lastEdit = edits.back();
    startAnalysis();
    emit documentsChanged();
}

void Workspace::submit(Intent intent)
{
    m_intents.push_back(std::move(intent));
    runIntents();
}

void Workspace::runIntents()
{
    while (isCurrent() && !m_intents.empty()) {
        const Intent intent = std::move(m_intents.front());
        m_intents.pop_front();
        carryOut(intent);
    }
}

void Workspace::carryOut(const Intent &intent)
{
    const SnapshotPointer snapshot = m_snapshot;
    const Plan plan = snapshot->refusal.isEmpty() ? intent.plan(*snapshot) : Plan::refused(snapshot->refusal);
    if (plan.isRefused())
        return intent.onRefusal ? intent.onRefusal(plan.refusal) : emit refused(plan.refusal);
    std::vector<Edit> edits;
    std::pair<Document *, int> produced;
    for (int file = 0; file < std::ssize(snapshot->sources.files); ++file) {
        const std::vector<Replacement> replacements = plan.inFile(file);
        int growth = 0;
        for (const Replacement &replacement : replacements) {
            if (replacement.focus >= 0)
                produced = {documentOf(file), replacement.place.range.begin + growth + replacement.focus};
            edits.push_back(Edit::between(documentOf(file), replacement.place.range, replacement.text));
            edits.back().at += growth;
            growth += int(replacement.text.size()) - replacement.place.range.size();
        }
    }
    edit(intent.name, std::move(edits), intent.merging);
    if (!isCurrent())
        std::tie(m_producedIn, m_producedAt) = produced;
}

void Workspace::drain()
{
    emit aboutToDrain();
    runIntents();
    while (!isCurrent())
        accept(prepareAnalysis()());
}

void Workspace::step(void (QUndoStack::*move)())
{
    emit aboutToDrain();
    if (!m_intents.empty())
        drain();
    m_producedIn = nullptr;
    const int revision = m_revision;
    (m_undoStack.*move)();
    if (revision != m_revision)
        emit revealed(m_lastEdit.document, m_lastEdit.at + int(m_lastEdit.inserted.size()));
}

void Workspace::undo()
{
    step(&QUndoStack::undo);
}

void Workspace::redo()
{
    step(&QUndoStack::redo);
}

SaveResult Workspace::save(Document *document, bool overwriteChanges)
{
    drain();
    SaveResult result = saveFile(document->path(), document->bytes(),
                                 overwriteChanges ? std::nullopt : std::optional(document->savedBytes()));
    if (!result.ok())
        return result;
    document->setSavedBytes(document->bytes());
    // Typing after a save starts a new undo step.
    m_undoStack.setClean();
    emit documentsChanged();
    return result;
}

SaveResult Workspace::saveAs(Document *document, const QString &path)
{
    drain();
    const QString identity = fileIdentity(path);
    if (std::ranges::any_of(
            m_documents, [&](const auto &other) { return other.get() != document && other->identity() == identity; }))
        return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. It is one of the other open files.").arg(path)};
    SaveResult result = saveFile(path, document->bytes(), std::nullopt);
    if (!result.ok())
        return result;
    document->setPath(QFileInfo(path).absoluteFilePath());
    document->setSavedBytes(document->bytes());
    chooseCluster(m_clusterChoice);
    drain();
    emit documentsChanged();
    return result;
}

} // namespace lsb
