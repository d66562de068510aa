#include "tests/support/desk.h"
#include "tests/support/overlappingsite.h"
#include "views/common/progress.h"
#include "views/common/viewjob.h"

#include <QApplication>
#include <QProgressDialog>
#include <QPushButton>
#include <QStatusBar>

namespace lsb {

namespace {

QByteArray limitOf(const QByteArray &slotCount)
{
    return "Begin Limit\nNAME = cap\nUSERS = ada\nSLOTS = " + slotCount + "\nEnd Limit\n";
}

/// Calls the function when a progress dialog shows, which it can only while the event loop runs.
class ProgressWatch
{
public:
    explicit ProgressWatch(const std::function<void(QWidget *)> &handle)
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this, handle] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget())) {
                m_timer.stop();
                handle(dialog);
            }
        });
        m_timer.start(1);
    }

    bool hasSeenOne() const { return !m_timer.isActive(); }

private:
    QTimer m_timer;
};

void clickCancel(QWidget *dialog)
{
    QTest::mouseClick(dialog->findChild<QPushButton *>(), Qt::LeftButton);
}

/// Work that goes on until it is asked to stop, or released.
struct EndlessWork {
    std::atomic_int begun = 0;
    std::atomic_int stopped = 0;
    std::atomic_bool isReleased = false;

    void run(const std::stop_token &stop)
    {
        ++begun;
        while (!stop.stop_requested() && !isReleased)
            QThread::msleep(1);
        stopped += int(stop.stop_requested());
    }
};

} // namespace

class WaitingTest : public QObject
{
    Q_OBJECT

private slots:
    void aSaveWaitsForALockWithoutFreezing()
    {
        Desk desk(limitOf("1"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "2");
        std::optional<FileLock> lock(desk.path());
        const ProgressWatch watch([&](QWidget *) { lock.reset(); });
        Desk::press("Ctrl+S");
        QVERIFY(watch.hasSeenOne());
        QCOMPARE(contentOf(desk.path()), limitOf("2"));
        QVERIFY(!desk.workspace().isModified());
    }

    void aCancelledSaveChangesAndLosesNothing()
    {
        Desk desk(limitOf("1"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "2");
        const FileLock lock(desk.path());
        const ProgressWatch watch(clickCancel);
        Desk::press("Ctrl+S");
        QCOMPARE(desk.window().statusBar()->currentMessage(), "Nothing was saved.");
        QCOMPARE(contentOf(desk.path()), limitOf("1"));
        QCOMPARE(desk.bytes(), limitOf("2"));
        QVERIFY(desk.workspace().isModified());
    }

    void slowWorkCanBeCancelledOrAwaited()
    {
        QWidget window;
        window.show();
        for (const bool cancels : {true, false}) {
            const auto work = std::make_shared<EndlessWork>();
            const ProgressWatch watch([&](QWidget *dialog) {
                if (cancels)
                    clickCancel(dialog);
                else
                    work->isReleased = true;
            });
            const std::optional<int> result = withProgress(&window, "Work", [work](const std::stop_token &stop) {
                work->run(stop);
                return 7;
            });
            QCOMPARE(result, cancels ? std::nullopt : std::optional(7));
            QTRY_COMPARE(work->stopped.load(), int(cancels));
        }
    }

    void theWorkOfAViewShowsItselfAndEndsWhileItIsHidden()
    {
        QWidget window;
        auto *view = new QWidget(&window);
        window.show();
        const auto work = std::make_shared<EndlessWork>();
        int deliveries = 0;
        ViewJob job(view);
        job.start([work, &deliveries](const std::stop_token &stop) {
            work->run(stop);
            return [&deliveries] { ++deliveries; };
        });
        QTRY_VERIFY(view->findChild<QWidget *>("atWork") && work->begun == 1);
        QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);

        window.hide();
        QTRY_VERIFY(work->stopped == 1 && !LatestJob::isAnyBusy());
        QCOMPARE(deliveries, 0);

        work->isReleased = true;
        window.show();
        QTRY_COMPARE(deliveries, 1);
        QVERIFY(!view->findChild<QWidget *>("atWork"));
    }

    void aClusterIsReadInTheBackground()
    {
        Desk desk(limitOf("1"), {{"elsewhere/lsf.conf", "LSF_UNIT_FOR_LIMITS=GB\n"}});
        desk.workspace().chooseCluster({true, desk.folder().filePath("elsewhere")});
        QCOMPARE(desk.find<QToolButton>("cluster")->text(), "Reading the cluster's files…");
        QVERIFY(!desk.session().snapshot().cluster->unit);
        desk.settle();
        QCOMPARE(desk.session().snapshot().cluster->unit, MemoryUnit::GB);
        QCOMPARE(desk.find<QToolButton>("cluster")->text(), "Cluster: 1 file");
    }

    void findingsThatNeedMoreThanAGlanceFollowTheOpening()
    {
        const Folder folder;
        const Files files = OverlappingSite{0.2, 3}.files();
        for (const auto &[name, bytes] : files.asKeyValueRange())
            folder.write(name, bytes);
        Workspace workspace;
        Loaded loaded = workspace.loader(folder.filePath("lsb.resources"), {})({});
        const QStringList all = ruleIds(*loaded.snapshot, Severity::Note);
        loaded.snapshot = analyse({.source = {loaded.snapshot->path(0), files["lsb.resources"]},
                                   .revision = loaded.snapshot->revision,
                                   .cluster = loaded.snapshot->cluster,
                                   .ceilingSteps = 1});
        workspace.adopt(loaded);
        QVERIFY(ruleIds(*workspace.snapshot(), Severity::Note).contains("unsettled-guarantees"));
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.snapshot()->isCutShort, 60'000);
        QCOMPARE(ruleIds(*workspace.snapshot(), Severity::Note), all);
        QVERIFY(all.contains("unusable-guarantee"));
    }

    void aLongReviewHasEveryLineFolded()
    {
        QByteArray rows;
        for (int number = 0; number < 80; ++number)
            rows += QString("limit%1 user%1 7\n").arg(number).toUtf8();
        const QByteArray file = "Begin Limit\nNAME PER_USER SLOTS\n" + rows + "End Limit\n";
        Desk desk(file);
        desk.workspace().replaceAll({}, desk.workspace().root(), QByteArray(file).replace(" 7\n", " 5\n"));
        Desk::press("Ctrl+R");
        desk.settle();
        auto *lines = desk.find<Table>("impact");
        lines->setFocus();
        Desk::press("End");
        Desk::press("Up");
        QCOMPARE(lines->currentIndex().siblingAtColumn(1).data(), "limit79");
        QVERIFY(!lines->isExpanded(lines->currentIndex()));
        Desk::press("Right");
        QVERIFY(lines->isExpanded(lines->currentIndex()));
    }

    void aFileThatCannotBeWrittenIsNamed()
    {
        Desk desk(limitOf("1"));
        desk.answer("OK");
        QVERIFY(!writeWithProgress(&desk.window(), "/no/such/week.png",
                                   [](const std::stop_token &) { return QByteArray("bytes"); }));
        QVERIFY(desk.asked().contains("/no/such/week.png"));
    }
};

const bool waitingTest = registerTest<WaitingTest>(__FILE__);

} // namespace lsb

#include "waiting_test.moc"
