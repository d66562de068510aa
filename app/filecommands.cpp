#include "app/filecommands.h"

#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/cluster/reconfiguring.h"
#include "model/store/statefolder.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"
#include "views/review/conflictdialog.h"

#include <QFileDialog>

namespace lsb {

namespace {

/// Laying out the text has to happen on the GUI thread, and takes about a second for this many lines.
bool takesLongToShow(const Loaded &loaded)
{
    constexpr std::size_t manyLines = 400'000;
    return loaded.snapshot && loaded.snapshot->text(0).lines().size() > manyLines;
}

} // namespace

FileCommands::FileCommands(Session &session, QWidget *window)
    : m_session(session), m_window(window), m_disk(session.workspace()), m_drafts(session.workspace())
{
    connect(&m_drafts, &DraftKeeper::failed, &session, &Session::noticed);
    connect(&m_disk, &DiskMonitor::reloaded, this, [&session](const Document *document) {
        session.notify(Tr::tr("%1 was changed on disk and has been reloaded.").arg(document->displayName()));
    });
    connect(&session.workspace(), &Workspace::recovered, &session, &Session::noticed);
    connect(this, &FileCommands::saved, &m_disk, &DiskMonitor::startSurvey);
}

void FileCommands::merge(Document *document)
{
    m_session.workspace().drain();
    const std::optional<QByteArray> theirs = m_disk.stateOf(document).foreign;
    if (!theirs)
        return;
    const Merge merge = m_disk.mergeOf(document);
    const auto choices = askAboutConflicts(m_window, merge, m_session.codec());
    if (!choices)
        return;
    if (m_disk.stateOf(document).foreign != theirs)
        return m_session.notify(Tr::tr("%1 has changed again. Nothing was merged.").arg(document->displayName()));
    m_disk.takeMerged(document, merge.result(*choices));
    m_session.notify(Tr::tr("Both changes are in the editor now. Review them, and save."));
}

void FileCommands::restorePrevious(Document *document)
{
    const FileContent previous = offThread([path = document->path()] { return readFile(previousVersionPath(path)); });
    m_session.workspace().drain();
    if (previous.error == 0)
        m_session.workspace().replaceAll(Tr::tr("Restore the previous version"), document, previous.bytes);
    m_session.notify(previous.error == 0
                         ? Tr::tr("This is the version from before the last save. Save to put it back on disk.")
                         : Tr::tr("lsbedit has no earlier version of %1.").arg(document->displayName()));
}

bool FileCommands::restoreDraft(const Draft &draft)
{
    if (!mayDiscard() || !identify(draft.root))
        return false;
    const QString error = m_drafts.restore(draft, m_session.preferences().clusterChoice(draft.root));
    if (!error.isEmpty())
        showError(m_window, error);
    m_disk.distrust();
    m_disk.check();
    return error.isEmpty();
}

std::optional<QString> FileCommands::identify(const QString &path)
{
    std::optional<QString> identity =
        withProgress(m_window, openingText(path), [path](const std::stop_token &) { return fileIdentity(path); });
    if (identity)
        m_session.preferences().noteIdentity(path, *identity);
    return identity;
}

bool FileCommands::load(const QString &path)
{
    Workspace &workspace = m_session.workspace();
    if (!identify(path))
        return false;
    const std::optional<Loaded> loaded =
        withProgress(m_window, openingText(path), workspace.loader(path, m_session.preferences().clusterChoice(path)));
    if (!loaded)
        return false;
    const std::unique_ptr<QWidget> sign =
        takesLongToShow(*loaded) ? shownProgress(m_window, openingText(path)) : nullptr;
    if (const QString error = workspace.adopt(*loaded); !error.isEmpty()) {
        showError(m_window, error);
        return false;
    }
    if (!path.isEmpty() && !isExample())
        m_session.preferences().addRecentFile(m_session.workspace().root()->path());
    m_disk.startSurvey();
    return true;
}

bool FileCommands::open(const QString &path)
{
    return mayDiscard() && load(path);
}

void FileCommands::openInSameCluster(const QString &path)
{
    if (!identify(path))
        return;
    ClusterChoice choice = m_session.workspace().clusterChoice();
    if (choice.folder.isEmpty())
        choice.folder = QFileInfo(m_session.workspace().root()->path()).path();
    m_session.preferences().setClusterChoice(path, choice);
    open(path);
}

bool FileCommands::openExample()
{
    if (!mayDiscard())
        return false;
    m_example = std::make_unique<QTemporaryDir>(QDir::temp().filePath("lsbedit-example-XXXXXX"));
    if (!m_example->isValid()) {
        showError(m_window, Tr::tr("Cannot make a copy of the example. %1").arg(m_example->errorString()));
        return false;
    }
    for (const QFileInfo &file : QDir(":/example").entryInfoList()) {
        QFile::copy(file.filePath(), m_example->filePath(file.fileName()));
        QFile::setPermissions(m_example->filePath(file.fileName()), QFile::ReadOwner | QFile::WriteOwner);
    }
    return load(m_example->filePath("lsb.resources"));
}

bool FileCommands::isExample() const
{
    return m_example && m_session.workspace().root()->path().startsWith(m_example->path() + '/');
}

std::vector<Document *> FileCommands::unsavedDocuments() const
{
    std::vector<Document *> documents = m_session.workspace().documents();
    std::erase_if(documents, [this](const Document *document) {
        const bool isOnDisk = m_disk.stateOf(document).error == 0;
        const bool isNeeded = m_session.workspace().fileOf(document) >= 0;
        return !document->isModified() && (isOnDisk || !isNeeded);
    });
    return documents;
}

bool FileCommands::finishInput(const QString &answer)
{
    QStringList lines = m_session.finishInput();
    if (lines.isEmpty())
        return true;
    lines.prepend(Tr::tr("This input cannot be written to the file:"));
    return ask(m_window, lines.join('\n'), {answer}, DefaultAnswer::Cancel) == 0;
}

bool FileCommands::save()
{
    return finishInput(Tr::tr("Save &without it")) && saveAll();
}

bool FileCommands::saveAs(Document *document)
{
    return finishInput(Tr::tr("Save &without it")) && saveUnderNewName(document);
}

bool FileCommands::saveAll()
{
    Workspace &workspace = m_session.workspace();
    const Runner run = savingRunner(*workspace.root());
    m_disk.check(run);
    workspace.drain();
    if (!m_session.noteTicket())
        return false;
    if (workspace.root()->path().isEmpty() && !saveUnderNewName(workspace.root()))
        return false;
    const std::vector<Document *> unsaved = unsavedDocuments();
    QSet<QString> overwritten;
    SaveResult result;
    while ((result = workspace.save(unsavedDocuments(), overwritten, run)).status
           == SaveResult::Status::ChangedOnDisk) {
        m_disk.check(run);
        Document *document = workspace.documentFor(result.changedPath);
        // The harmless answer comes first, since Enter picks it.
        enum Answer { Merging, SavingAs, Overwriting };
        const int answer =
            ask(m_window, result.message, {Tr::tr("&Merge"), Tr::tr("Save &as…"), Tr::tr("&Overwrite it")});
        if (answer == Merging)
            merge(document);
        if (answer == Overwriting)
            overwritten << result.changedPath;
        else if (answer != SavingAs || !saveUnderNewName(document))
            return false;
    }
    return announce(result, unsaved);
}

Runner FileCommands::savingRunner(const Document &document) const
{
    return runnerWithProgress(m_window, Tr::tr("Saving %1…").arg(document.displayName()));
}

bool FileCommands::announce(const SaveResult &result, const std::vector<Document *> &documents)
{
    QStringList names;
    for (const Document *document : documents) {
        if (const Cluster::File *file = m_session.workspace().clusterFileOf(document))
            names << file->name;
    }
    if (result.ok() && !m_session.workspace().isModified())
        m_session.ticket() = {};
    if (result.ok())
        emit saved(commandsToApply(names));
    else if (result.status == SaveResult::Status::Cancelled)
        m_session.notify(Tr::tr("Nothing was saved."));
    else
        showError(m_window, result.message);
    return result.ok();
}

bool FileCommands::saveUnderNewName(Document *document)
{
    const QString suggestion =
        document->path().isEmpty() || isExample() ? QDir::home().filePath("lsb.resources") : document->path();
    const QString path = QFileDialog::getSaveFileName(m_window, Tr::tr("Save as"), suggestion);
    if (path.isEmpty())
        return false;
    const SaveResult result = m_session.workspace().saveAs(document, path, savingRunner(*document));
    if (result.ok())
        m_session.preferences().addRecentFile(document->path());
    return announce(result, {document});
}

bool FileCommands::mayDiscard()
{
    if (!finishInput(Tr::tr("&Discard it")))
        return false;
    QStringList names;
    for (const Document *document : m_session.workspace().documents()) {
        if (document->isModified())
            names << document->displayName();
    }
    if (names.isEmpty())
        return true;
    // The question may stay open for long, or never be answered.
    m_drafts.flush();
    const int answer = ask(m_window, Tr::tr("There are unsaved changes in %1.").arg(names.join(", ")),
                           {Tr::tr("&Save"), Tr::tr("&Discard")});

    return answer == 1 || (answer == 0 && saveAll());
}

} // namespace lsb
