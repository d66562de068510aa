#include "tests/benchmark/tour.h"

#include "app/mainwindow.h"
#include "model/base/filereader.h"
#include "model/base/language.h"
#include "tests/benchmark/measuring.h"
#include "views/batch/batchcommands.h"
#include "views/common/segmented.h"
#include "views/common/table.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QTest>

#include <sys/syscall.h>
#include <unistd.h>

namespace {

std::atomic_bool isDiskSlow = false;

int flush(long call, int descriptor)
{
    if (isDiskSlow)
        QThread::msleep(600);
    return int(syscall(call, descriptor));
}

} // namespace

// These stand in for the C library's, in Qt too.
extern "C" Q_DECL_EXPORT int fsync(int descriptor)
{
    return flush(SYS_fsync, descriptor);
}

extern "C" Q_DECL_EXPORT int fdatasync(int descriptor)
{
    return flush(SYS_fdatasync, descriptor);
}

namespace lsb {

namespace {

/// Notes the longest time in which the event loop has not come round.
class Pulse
{
public:
    Pulse()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, [this] { beat(); });
        m_timer.start(1);
    }

    double takeLongest()
    {
        beat();
        return std::exchange(m_longest, 0);
    }

private:
    void beat() { m_longest = std::max(m_longest, millisecondsSince(std::exchange(m_last, Clock::now()))); }

    QTimer m_timer;
    Clock::time_point m_last = Clock::now();
    double m_longest = 0;
};

class Tour
{
public:
    explicit Tour(const QString &folder) : m_folder(folder)
    {
        m_window.setWindowState(Qt::WindowNoState);
        m_window.show();
        settle();
    }

    Q_DISABLE_COPY_MOVE(Tour)
    ~Tour() { m_window.files().drafts().discard(); }

    void askAndEdit()
    {
        step("opening", [this] { m_window.files().open(path()); }, [this] { return !snapshot().findings.empty(); });
        TextEditor *editor = m_window.workbench().text().editor();
        editor->setTextCursor(editor->document()->find("SLOTS = 48"));
        editor->moveCursor(QTextCursor::EndOfLine);
        m_window.workbench().showText();
        editor->setFocus();
        settle();
        const int revision = snapshot().revision;
        step("letter", [&] { QTest::keyClick(editor, 'x'); }, [&] { return snapshot().revision != revision; });
        step("undo", [this] { m_workspace.undo(); });
        step("selecting", [this] { m_window.session().select(snapshot().entries.front().id); });

        auto *field = find<QWidget>("SLOTS")->findChild<QLineEdit *>();
        field->setFocus();
        field->selectAll();
        const auto *effect = m_window.findChild<Table *>("effectRows");
        step("amount", [&] { QTest::keyClicks(field, "600"); }, [&] { return effect->text().contains("600"); });
        const QAbstractItemModel *matrix = m_window.findChild<QTableView *>("matrix")->model();
        step("matrix", [this] { show(Workbench::Who); }, [&] { return matrix->rowCount() > 0; });
    }

    void visitViews()
    {
        step("matrix-of-totals", [this] { find<Segmented>("matrixCounting")->segment(1)->click(); });
        step("matrix-of-projects", [this] { find<QComboBox>("matrixAcross")->setCurrentIndex(1); });
        step("matrix-of-members", [this] { find<Segmented>("matrixCounting")->segment(0)->click(); });
        step("matrix-of-hosts", [this] { find<QComboBox>("matrixAcross")->setCurrentIndex(2); });
        step("answer", [this] { enter("job", "dept0"); });
        step("listing",
             [this] { m_window.session().use().load(std::bind_front(JobListing::read, m_folder + "/jobs.json")); });
        step("pending-job", [this] { enter("job", m_window.session().use().listing()->pending.front().id); });
        step("distribution", [this] { show(Workbench::Distribution); });
        step("calendar", [this] { show(Workbench::Calendar); });
        step("calendar-of-a-group", [this] { enter("whose", "dept0"); });
        step("overview", [this] { show(Workbench::Overview); });
        step("form", [this] { show(Workbench::Form); });
        const auto select = [this](const std::function<bool(const Entry &)> &fits) {
            m_window.session().select(std::ranges::find_if(snapshot().entries, fits)->id);
        };
        step("form-of-a-table", [&] { select([](const Entry &entry) { return entry.shape == Shape::Table; }); });
        step("form-of-a-pool", [&] { select([](const Entry &entry) { return entry.kind == SectionKind::Pool; }); });
        step("duplicating", [this] { m_window.workbench().entryActions().duplicate->trigger(); });
    }

    void visitDialogs()
    {
        BatchCommands batches(m_window.session(), &m_window);
        const QString sheet = readFile(m_folder + "/quota.csv").bytes;
        inDialog("policy", [this] { m_window.findChild<QAction *>("policy")->trigger(); }, &QDialog::reject);
        inDialog("retiring", [&] { batches.retire(Domain::Queue, "q1"); }, &QDialog::reject);
        inDialog("fixing", [&] { batches.fixAll("unreachable-limit"); }, &QDialog::reject);
        inDialog("importing", [&] { batches.importText(sheet); }, &QDialog::accept);
        step("review", [this] { m_window.session().review(); });
        show(Workbench::Form);
        step("choosing-a-cluster", [this] { m_workspace.chooseCluster({true, m_folder}); });
    }

    void saveWithTrouble()
    {
        std::optional<FileLock> lock(path());
        QTimer::singleShot(std::chrono::seconds(1), [&lock] { lock.reset(); });
        step("saving-a-locked-file", [this] { save(); });
        m_workspace.undo();
        isDiskSlow = true;
        step("saving-to-a-slow-disk", [this] { save(); });
        step("opening-from-a-slow-disk", [this] { m_window.files().open(path()); });
        isDiskSlow = false;
    }

private:
    QString path() const { return m_folder + "/lsb.resources"; }
    const Snapshot &snapshot() const { return *m_workspace.snapshot(); }
    void show(Workbench::View view) { m_window.workbench().showView(view); }
    void enter(const QString &field, const QString &text)
    {
        QTest::keyClicks(find<QLineEdit>(field), text);
        QTest::keyClick(find<QLineEdit>(field), Qt::Key_Return);
    }

    void save()
    {
        if (!m_workspace.isModified() || !m_window.files().save())
            qFatal("nothing was saved");
    }

    template <typename Widget>
    Widget *find(const QString &name)
    {
        for (Widget *widget : m_window.findChildren<Widget *>(name)) {
            if (widget->isVisible())
                return widget;
        }
        qFatal("no %s is visible", qPrintable(name));
    }

    static void waitUntil(const std::function<bool()> &holds)
    {
        const QDeadlineTimer patience(std::chrono::minutes(2));
        while (!holds()) {
            if (patience.hasExpired())
                qFatal("a step of the tour has not ended");
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        paint();
    }

    /// Views start some of their work after a pause.
    void settle()
    {
        const QDeadlineTimer pause(std::chrono::milliseconds(350));
        waitUntil([&] { return pause.hasExpired() && m_workspace.isCurrent() && !LatestJob::isAnyBusy(); });
    }

    /// Reports the time until the result is painted, if there is a test for it.
    void step(const QByteArray &name, const std::function<void()> &act, const std::function<bool()> &isShown = {})
    {
        m_pulse.takeLongest();
        const auto start = Clock::now();
        act();
        if (isShown) {
            waitUntil(isShown);
            report(name.constData(), millisecondsSince(start));
        }
        settle();
        report(("held-" + name).constData(), m_pulse.takeLongest());
    }

    void inDialog(const QByteArray &name, const std::function<void()> &open, void (QDialog::*leave)())
    {
        // Some dialogs open only after work in the background.
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [this, leave, &watch] {
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            if (!dialog || dialog->inherits("QProgressDialog"))
                return;
            watch.stop();
            settle();
            std::invoke(leave, dialog);
        });
        watch.start(1);
        step(name, open);
    }

    QString m_folder;
    MainWindow m_window;
    Workspace &m_workspace = m_window.session().workspace();
    Pulse m_pulse;
};

} // namespace

void measureTour(const QString &folder, bool isWhole)
{
    setLanguage("en");
    // The tour saves, so it gets a copy.
    QMap<QString, QByteArray> files;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
        files[file.fileName()] = readFile(file.filePath()).bytes;
    const Folder copy(files);
    Tour tour(QFileInfo(copy.root()).path());
    tour.askAndEdit();
    if (isWhole) {
        tour.visitViews();
        tour.visitDialogs();
        tour.saveWithTrouble();
    }
}

} // namespace lsb
