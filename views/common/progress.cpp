#include "views/common/progress.h"

#include "model/base/tr.h"
#include "model/workspace/futureloop.h"
#include "views/common/widgets.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QProgressDialog>
#include <QSaveFile>
#include <QTimer>

namespace lsb {

namespace {

/// Input waits its turn meanwhile.
bool finishesSoon(const QFuture<void> &future)
{
    FutureLoop loop(future);
    QTimer::singleShot(std::chrono::milliseconds(400), &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return future.isFinished();
}

/// Without a label for it, there is no button.
std::unique_ptr<QProgressDialog> progressDialog(QWidget *parent, const QString &text, const QString &cancel)
{
    auto progress = std::make_unique<QProgressDialog>(QString(), cancel, 0, 0, parent);
    QLabel *label = plainLabel(text);
    label->setWordWrap(false);
    progress->setLabel(label);
    progress->setWindowModality(Qt::ApplicationModal);
    progress->show();
    return progress;
}

} // namespace

std::unique_ptr<QWidget> shownProgress(QWidget *parent, const QString &text)
{
    std::unique_ptr<QWidget> progress = progressDialog(parent, text, {});
    QEventLoop painting;
    QTimer::singleShot(std::chrono::milliseconds(100), &painting, &QEventLoop::quit);
    painting.exec(QEventLoop::ExcludeUserInputEvents);
    return progress;
}

bool waitOrGiveUp(QWidget *parent, const QString &text, const QFuture<void> &future, const std::stop_source &stop)
{
    if (finishesSoon(future))
        return true;
    const std::unique_ptr<QProgressDialog> progress = progressDialog(parent, text, Tr::tr("Cancel"));
    FutureLoop loop(future);
    QObject::connect(progress.get(), &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    QObject::connect(progress.get(), &QDialog::rejected, &loop, &QEventLoop::quit);
    loop.exec();
    if (progress->isVisible() && future.isFinished())
        return true;
    stop.request_stop();
    return false;
}

Runner runnerWithProgress(QWidget *parent, const QString &text)
{
    return [parent, text](const StoppableWork &work) {
        const std::stop_source stop;
        const QFuture<void> future = QtConcurrent::run(workers(), work, stop.get_token());
        if (!waitOrGiveUp(parent, text, future, stop))
            waitFor(future);
    };
}

QString openingText(const QString &path)
{
    return Tr::tr("Opening %1…").arg(QFileInfo(path).fileName());
}

std::optional<FileContent> readWithProgress(QWidget *parent, const QString &path)
{
    return withProgress(parent, openingText(path), [path](const std::stop_token &) { return readFile(path); });
}

bool writeWithProgress(QWidget *parent, const QString &path, const Producer &produce)
{
    const auto write = [path, produce](const std::stop_token &stop) {
        const QByteArray bytes = produce(stop);
        QSaveFile file(path);
        const bool isWritten =
            file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && !stop.stop_requested() && file.commit();
        return isWritten ? QString() : Tr::tr("Cannot save %1. %2").arg(path, file.errorString());
    };
    const std::optional<QString> error =
        withProgress(parent, Tr::tr("Saving %1…").arg(QFileInfo(path).fileName()), write);
    if (error && !error->isEmpty())
        showError(parent, *error);
    return error && error->isEmpty();
}

void saveAsFile(QWidget *parent, const QString &title, const QString &proposal, const Producer &produce)
{
    const QString path = QFileDialog::getSaveFileName(parent, title, QDir::home().filePath(proposal));
    if (!path.isEmpty())
        writeWithProgress(parent, path, produce);
}

} // namespace lsb
