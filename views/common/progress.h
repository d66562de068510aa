#pragma once

#include "model/base/filereader.h"
#include "model/workspace/background.h"

#include <QWidget>

#include <optional>

namespace lsb {

// For work that the user waits for. If it takes a while, a dialog with this text says so, and offers to cancel it.

/// On Cancel it asks the work to stop, and waits on.
Runner runnerWithProgress(QWidget *parent, const QString &text);

/// False on Cancel, which asks the work to stop and leaves it to itself.
bool waitOrGiveUp(QWidget *parent, const QString &text, const QFuture<void> &future, const std::stop_source &stop);

/// Nothing on Cancel. The work gets a std::stop_token, and must own what it reads.
template <typename Work, typename Result = std::invoke_result_t<Work, std::stop_token>>
std::optional<Result> withProgress(QWidget *parent, const QString &text, Work work)
{
    const std::stop_source stop;
    const QFuture<Result> future = QtConcurrent::run(workers(), std::move(work), stop.get_token());
    if (!waitOrGiveUp(parent, text, QFuture<void>(future), stop))
        return std::nullopt;
    return future.result();
}

/// For work that only the GUI thread can do. The dialog is painted, and stays for as long as it lives.
std::unique_ptr<QWidget> shownProgress(QWidget *parent, const QString &text);

QString openingText(const QString &path);
/// Nothing on Cancel.
std::optional<FileContent> readWithProgress(QWidget *parent, const QString &path);

/// Runs on another thread, so it must own what it reads.
using Producer = std::function<QByteArray(const std::stop_token &)>;

/// Writes what is produced to that file, and says so if that fails. Returns whether it was written.
bool writeWithProgress(QWidget *parent, const QString &path, const Producer &produce);
/// Asks for the file's name first.
void saveAsFile(QWidget *parent, const QString &title, const QString &proposal, const Producer &produce);

} // namespace lsb
