#include "app/loading.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace lsb {

namespace {

/// Laying out the text has to happen on the GUI thread, and takes about a second for this many lines.
bool takesLongToShow(const Loaded &loaded)
{
    constexpr std::size_t manyLines = 400'000;
    return loaded.snapshot && loaded.snapshot->text(0).lines().size() > manyLines;
}

} // namespace

std::optional<QString> openWithProgress(QWidget *parent, Workspace &workspace, const QString &path,
                                        const std::function<Loaded()> &loader)
{
    constexpr std::chrono::milliseconds unnoticed(300);
    QEventLoop wait;
    QFutureWatcher<Loaded> reading;
    QObject::connect(&reading, &QFutureWatcherBase::finished, &wait, &QEventLoop::quit);
    // A stalled reading must hold up neither painting, which uses the global pool, nor quitting.
    static auto *const threads = new QThreadPool;
    reading.setFuture(QtConcurrent::run(threads, loader));
    QTimer delay;
    delay.setSingleShot(true);
    QObject::connect(&delay, &QTimer::timeout, &wait, &QEventLoop::quit);
    delay.start(unnoticed);
    wait.exec(QEventLoop::ExcludeUserInputEvents);
    delay.stop();
    if (reading.isFinished() && !takesLongToShow(reading.result()))
        return workspace.adopt(reading.result());

    QProgressDialog progress({}, Tr::tr("Cancel"), 0, 0, parent);
    progress.setLabel(plainLabel(Tr::tr("Opening %1…").arg(QFileInfo(path).fileName())));
    progress.setWindowModality(Qt::ApplicationModal);
    QObject::connect(&progress, &QProgressDialog::canceled, &wait, &QEventLoop::quit);
    QObject::connect(&progress, &QDialog::rejected, &wait, &QEventLoop::quit);
    progress.show();
    // The dialog is to be painted, and to take a click, before the text is laid out.
    if (reading.isFinished())
        delay.start(unnoticed);
    wait.exec();
    if (!progress.isVisible() || !reading.isFinished())
        return std::nullopt;
    return workspace.adopt(reading.result());
}

} // namespace lsb
