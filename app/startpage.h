#pragma once

#include <QWidget>

namespace lsb {

/// What a window shows until it has a file.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    StartPage(const QStringList &recentFiles, const QList<QAction *> &tasks);

signals:
    /// An empty path is a new file.
    void fileChosen(const QString &path);
    /// For a new file.
    void taskChosen(QAction *task);
    void exampleChosen();
    void dialogWanted();

private:
    QWidget *fileButton(const QString &path);
};

} // namespace lsb
