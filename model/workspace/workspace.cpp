#include "model/workspace/workspace.h"

#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"
#include "model/store/journal.h"
#include "model/structure/annotations.h"

#include <QScopedValueRollback>

namespace lsb {

namespace {

Loaded load(AnalysisRequest request, const ClusterChoice &choice)
{
    const QString path = request.source.path;
    const FileContent content = path.isEmpty() ? FileContent() : readFile(path);
    if (content.error != 0)
        return {Tr::tr("Cannot read %1. %2").arg(path, fileErrorText(content.error))};
    request.source.bytes = content.bytes;
    const SnapshotPointer snapshot = analyseWithNewCluster(request, choice);
    if (!snapshot->refusal.isEmpty())
        return {Tr::tr("Cannot read %1. %2").arg(path, snapshot->refusal)};
    return {{}, snapshot, choice};
}

/// Freeing a large snapshot takes long enough to be felt, and any view may be the last to hold it.
SnapshotPointer freedInThePool(SnapshotPointer snapshot)
{
    const auto box = std::make_shared<SnapshotPointer>(std::move(snapshot));
    return {box->get(), [box](const Snapshot *) { workers()->start([box] { box->reset(); }); }};
}

std::unique_ptr<Document> documentIn(const Snapshot &snapshot, int file)
{
    return std::make_unique<Document>(snapshot.path(file), snapshot.sources.files[file].identity,
                                      snapshot.text(file).bytes());
}

int shifted(int offset, const Shift &shift)
{
    if (offset >= shift.at + shift.removed)
        return offset + shift.inserted - shift.removed;
    return std::min(offset, shift.at);
}

} // namespace

Workspace::Workspace(QObject *parent) : QObject(parent)
{
    connect(&m_analysis, &QFutureWatcherBase::finished, this, &Workspace::takeAnalysis);
    connect(&m_intents, &IntentQueue::dropped, this, &Workspace::snapshotChanged);
    adopt(loader({}, {})({}));
}

QString Workspace::open(const QString &path, const ClusterChoice &choice)
{
    return adopt(offThread([load = loader(path, choice)] { return load({}); }));
}

std::function<Loaded(const std::stop_token &)> Workspace::loader(const QString &path, const ClusterChoice &choice) const
{
    return [path, choice, mappings = m_mappings, revision = m_revision + 1,
            today = m_today](const std::stop_token &stop) -> Loaded {
        const AnalysisRequest request{.source = {path.isEmpty() ? path : absolutePath(path), {}, {}, mappings},
                                      .revision = revision,
                                      .today = today,
                                      .ceilingSteps = Budget::forGlance,
                                      .stop = stop};
        Loaded loaded = load(request, choice);
        if (stop.stop_requested())
            return {};
        const Recovery recovery =
            loaded.snapshot ? takeBackCutOffSaves(loaded.snapshot->paths() + loaded.snapshot->cluster->paths())
                            : Recovery();
        if (recovery.hasFailed)
            return {recovery.message};
        if (recovery.hasWaited)
            loaded = load(request, choice);
        loaded.notice = recovery.message;
        return loaded;
    };
}

QString Workspace::adopt(const Loaded &loaded)
{
    const SnapshotPointer &snapshot = loaded.snapshot;
    if (!snapshot)
        return loaded.error;
    // The old file has changed in the meantime, and revisions must never repeat.
    if (snapshot->revision <= m_revision)
        return open(snapshot->path(0), loaded.choice);

    emit aboutToOpen();
    m_intents.clear();
    m_clusterReading.cancel();
    setReadingCluster(false);
    m_unfinished = 0;
    m_shifts.clear();
    // Views let go of the old documents when they hear of the new ones.
    const auto oldDocuments = std::exchange(m_documents, {});
    m_documents.push_back(documentIn(*snapshot, 0));
    m_lookups = snapshot->sources.lookups;
    m_revision = snapshot->revision;
    m_clusterChoice = loaded.choice;
    m_cluster = snapshot->cluster;
    m_snapshot = snapshot;
    m_undoStack.clear();
    adoptIncludes();
    emit opened();
    emit documentsChanged();
    emit snapshotChanged();
    if (!loaded.notice.isEmpty())
        emit recovered(loaded.notice);
    completeFindings();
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
    const QString identity = offThread([path] { return fileIdentity(path); });
    const auto found = std::ranges::find(m_documents, identity, &Document::identity);
    if (found != m_documents.end())
        return found->get();
    const QByteArray bytes = offThread([path] { return readFile(path).bytes; });
    return m_documents.emplace_back(std::make_unique<Document>(path, identity, bytes)).get();
}

Document *Workspace::documentWith(const QString &identity)
{
    if (const auto open = std::ranges::find(m_documents, identity, &Document::identity); open != m_documents.end())
        return open->get();
    const Cluster::File *file = m_cluster->fileWith(identity);
    return file ? m_documents.emplace_back(std::make_unique<Document>(file->path, identity, file->bytes)).get()
                : nullptr;
}

const Cluster::File *Workspace::clusterFileOf(const Document *document) const
{
    return fileOf(document) < 0 ? m_cluster->fileWith(document->identity()) : nullptr;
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
            offset = shifted(offset, shift);
    }
    return std::min(offset, int(document->bytes().size()));
}

AnalysisRequest Workspace::request() const
{
    AnalysisRequest request{{root()->path(), root()->bytes(), {}, m_mappings, m_lookups},
                            m_revision,
                            m_cluster,
                            m_snapshot,
                            m_shifts,
                            m_today,
                            m_unfinished,
                            Budget::forGlance};
    for (const auto &document : m_documents)
        request.source.openFiles.insert(document->identity(), document->bytes());
    return request;
}

void Workspace::setMappings(const std::vector<PathMapping> &mappings)
{
    if (std::exchange(m_mappings, mappings) != mappings)
        chooseCluster(m_clusterChoice);
}

void Workspace::setToday(QDate today)
{
    if (std::exchange(m_today, today) != today && !(m_snapshot->endDates.empty() && m_snapshot->grants.empty()))
        refresh();
}

void Workspace::setUnfinished(EntryId id)
{
    if (std::exchange(m_unfinished, id) == id)
        return;
    ++m_revision;
    startAnalysis();
}

void Workspace::chooseCluster(const ClusterChoice &choice)
{
    m_clusterChoice = choice;
    setReadingCluster(true);
    m_clusterReading.start([this, path = root()->path(), choice, mappings = m_mappings](const std::stop_token &) {
        return [this, cluster = loadCluster(path, choice, mappings)] {
            setReadingCluster(false);
            setCluster(cluster);
        };
    });
}

std::function<ClusterPointer()> Workspace::savedClusterLoader() const
{
    const auto isEdited = [this](const auto &document) {
        return document->isModified() && clusterFileOf(document.get());
    };
    if (std::ranges::none_of(m_documents, isEdited))
        return [cluster = m_snapshot->cluster] { return cluster; };
    return [path = root()->path(), choice = m_clusterChoice, mappings = m_mappings] {
        return loadCluster(path, choice, mappings);
    };
}

bool Workspace::isClusterBehind() const
{
    return std::ranges::any_of(m_documents, [this](const auto &document) {
        const Cluster::File *file = clusterFileOf(document.get());
        return file && !file->bytes.isSharedWith(document->bytes()) && file->bytes != document->bytes();
    });
}

void Workspace::setReadingCluster(bool isReading)
{
    if (std::exchange(m_isReadingCluster, isReading) != isReading)
        emit readingClusterChanged();
}

void Workspace::setCluster(ClusterPointer cluster)
{
    m_cluster = std::move(cluster);
    refresh();
}

void Workspace::refresh()
{
    m_lookups.clear();
    ++m_revision;
    startAnalysis();
}

void Workspace::setAnalysisHeld(bool held)
{
    m_held = held;
    startAnalysis();
}

void Workspace::startAnalysis()
{
    if (!m_held && !m_analysing && !m_committing && !isAnalysed())
        launchAnalysis();
}

void Workspace::launchAnalysis()
{
    m_completion.cancel();
    m_analysing = true;
    if (!isClusterBehind())
        return m_analysis.setFuture(QtConcurrent::run(workers(), analyse, request()));
    m_analysis.setFuture(QtConcurrent::run(workers(), [edited = request(), choice = m_clusterChoice]() mutable {
        return analyseWithNewCluster(edited, choice);
    }));
}

void Workspace::takeAnalysis()
{
    if (!m_analysing || !m_analysis.future().isFinished())
        return;
    m_analysing = false;
    SnapshotPointer result = m_analysis.result();
    if (result->revision == m_revision && !isAnalysed()) {
        accept(std::move(result));
        completeFindings();
    }
    startAnalysis();
}

/// An analysis that somebody waits for gives the ceilings only a glance. Where that was too little, another follows.
void Workspace::completeFindings()
{
    if (!m_snapshot->isCutShort || !isAnalysed())
        return m_completion.cancel();
    m_completion.start([this, request = request()](const std::stop_token &stop) {
        AnalysisRequest thorough = request;
        ++thorough.revision;
        thorough.ceilingSteps = Budget::forAnalysis;
        thorough.stop = stop;
        return [this, result = analyse(thorough)] {
            if (!isCurrent() || result->revision != m_revision + 1)
                return;
            ++m_revision;
            accept(result);
        };
    });
}

void Workspace::accept(SnapshotPointer snapshot)
{
    const SnapshotPointer old = std::exchange(m_snapshot, freedInThePool(std::move(snapshot)));
    m_cluster = m_snapshot->cluster;
    m_lookups = m_snapshot->sources.lookups;
    m_shifts.clear();
    adoptIncludes();
    emit snapshotChanged();
    m_intents.advance();
}

void Workspace::adoptIncludes()
{
    const std::size_t before = m_documents.size();
    for (int file = 1; file < std::ssize(m_snapshot->sources.files); ++file) {
        if (documentOf(file) == root())
            m_documents.push_back(documentIn(*m_snapshot, file));
    }
    if (before != m_documents.size() && m_undoStack.count() > 0)
        emit documentsChanged();
}

void Workspace::edit(const QString &name, std::vector<Edit> edits, Merging merging, Run run)
{
    std::erase_if(edits, std::mem_fn(&Edit::isEmpty));
    if (!edits.empty())
        m_undoStack.push(new EditCommand(name, std::move(edits), merging, run,
                                         [this](const std::vector<Edit> &all) { apply(all); }));
}

void Workspace::replaceAll(const QString &name, Document *document, const QByteArray &bytes)
{
    edit(name, editsTowards(document, bytes));
}

void Workspace::takeForeign(const QString &name, Document *document, const QByteArray &bytes)
{
    edit(name, editsTowards(document, bytes), Merging::Foreign);
}

void Workspace::apply(const std::vector<Edit> &edits)
{
    ++m_revision;
    for (const Edit &edit : edits) {
        const Shift shift{edit.document->identity(), edit.at, int(edit.removed.size()), int(edit.inserted.size())};
        m_shifts.push_back(shift);

        edit.document->replace(shift.at, shift.removed, edit.inserted);
    }
    m_lastEdit = edits.back();
    startAnalysis();
    emit documentsChanged();
}

void Workspace::commit(const Intent &intent, const Ruling &ruling)
{
    Q_ASSERT(isAnalysed() && ruling.after && ruling.after->revision == m_revision + 1);
    std::vector<Edit> edits;
    std::map<int, int> growthOfFile;
    for (const auto &[place, text, focus] : ruling.replacements) {
        Edit &edit = edits.emplace_back(Edit::between(documentOf(place.file), place.range, text));
        edit.at += growthOfFile[place.file];
        growthOfFile[place.file] += int(text.size()) - place.range.size();
    }
    {
        const QScopedValueRollback committing(m_committing, true);
        edit(intent.name, std::move(edits), Merging::Never, intent.run);
    }
    const SnapshotPointer before = m_snapshot;
    accept(ruling.after);
    completeFindings();
    emit committed(before);
    if (ruling.produced != 0)
        emit entryProduced(ruling.produced);
}

void Workspace::drain()
{
    collectInput();
    do {
        while (!isAnalysed()) {
            if (!m_analysing)
                launchAnalysis();
            waitFor(QFuture<void>(m_analysis.future()));
            takeAnalysis();
        }
    } while (m_intents.runNext());
}

void Workspace::step(void (QUndoStack::*move)())
{
    collectInput();
    if (!m_intents.isIdle())
        drain();
    if (move == &QUndoStack::undo && !mayUndo())
        return;
    const int revision = m_revision;
    (m_undoStack.*move)();
    if (revision != m_revision)
        emit revealed(m_lastEdit.document, m_lastEdit.at + int(m_lastEdit.inserted.size()));
}

const EditCommand *Workspace::lastStep() const
{
    return static_cast<const EditCommand *>(m_undoStack.command(m_undoStack.index() - 1));
}

bool Workspace::mayUndo()
{
    const EditCommand *last = lastStep();
    if (!last || !last->isForeign())
        return true;
    const Question question{Tr::tr("This step brought in a change that somebody else made on disk. If you undo it and "
                                   "save, that change is lost."),
                            {{Question::Answer::Proceed, Tr::tr("&Undo it anyway")}}};
    return m_intents.confirm(question) && lastStep() == last;
}

void Workspace::undo()
{
    step(&QUndoStack::undo);
}

void Workspace::redo()
{
    step(&QUndoStack::redo);
}

void Workspace::takeBack(Run run)
{
    drain();
    if (lastStep() && lastStep()->run() == run)
        m_undoStack.undo();
}

void Workspace::setSavedBytes(Document *document, const QByteArray &bytes)
{
    document->setSavedBytes(bytes);
    emit documentsChanged();
}

} // namespace lsb
