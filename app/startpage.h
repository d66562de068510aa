#pragma once

#include <QWidget>

namespace lsb {

/// What a window shows until it has a file.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(const QStringList &recentFiles);

signals:
    /// An empty path is a new file.
    void fileChosen(const QString &path);
    void exampleChosen();
    void dialogWanted();

private:
    QWidget *fileButton(const QString &path);
};

} // namespace lsb
