#include "app/startpage.h"

#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"
#include "model/workspace/background.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/taskbutton.h"
#include "views/common/widgets.h"

#include <QDir>
#include <QFileInfo>
#include <QFutureWatcher>
#include <QPushButton>
#include <QScrollArea>

namespace lsb {

StartPage::StartPage(const QStringList &recentFiles, const QList<QAction *> &tasks)
{
    setObjectName("start");
    showAsPage(this);
    QLabel *title = titleLabel("lsbedit");
    auto *open = new QPushButton(Tr::tr("Open…"));
    auto *fresh = new QPushButton(Tr::tr("New file"));
    auto *example = new QPushButton(Tr::tr("Try the example"));
    fresh->setObjectName("newFile");
    example->setObjectName("tryExample");
    QBoxLayout *own = column();
    QBoxLayout *content = column(title, hintLabel(Tr::tr("Edits the lsb.resources file of an IBM LSF cluster.")));
    setPrimary(open);
    content->addSpacing(space::gap);
    content->addLayout(column(row(open, fresh, example, Stretch()), own));
    if (!recentFiles.isEmpty())
        content->addWidget(captionLabel(Tr::tr("Recent files")));
    constexpr int mostRecent = 5;
    for (const QString &path : recentFiles.mid(0, mostRecent))
        content->addWidget(fileButton(path));
    QWidgetList cards;
    for (QAction *task : tasks) {
        auto *card = new TaskButton(task->iconText(), task->statusTip());
        card->setObjectName("start-" + task->objectName());
        connect(card, &QToolButton::clicked, this, [this, task] { emit taskChosen(task); });
        cards << card;
    }
    content->addWidget(captionLabel(Tr::tr("Start a new file with a task")));
    content->addLayout(gridOf(cards, 3));
    QBoxLayout *centred = column(Stretch(), content, Stretch(), Stretch());
    setLayout(column(scrolling(row(Stretch(), wide(holding(padded(centred, space::page)), 6), Stretch()))));
    setFocusProxy(recentFiles.isEmpty() ? open : static_cast<QWidget *>(findChild<QToolButton *>()));
    connect(open, &QPushButton::clicked, this, &StartPage::dialogWanted);
    connect(fresh, &QPushButton::clicked, this, [this] { emit fileChosen({}); });
    connect(example, &QPushButton::clicked, this, &StartPage::exampleChosen);

    // The folder is often on a network.
    auto *search = new QFutureWatcher<QString>(this);
    connect(search, &QFutureWatcherBase::finished, this, [this, search, own] {
        if (search->result().isEmpty())
            return;
        own->addWidget(captionLabel(Tr::tr("This machine's cluster")));
        own->addWidget(fileButton(search->result()));
    });
    search->setFuture(QtConcurrent::run(workers(), resourcesFileOf, qEnvironmentVariable("LSF_ENVDIR")));
}

QWidget *StartPage::fileButton(const QString &path)
{
    QToolButton *button = linkButton(withoutMnemonic(QFileInfo(path).fileName()), "open");
    button->setAccessibleName(path);
    auto *folder = new ElidedLabel(QPalette::PlaceholderText);
    folder->setText(QFileInfo(path).path());
    connect(button, &QToolButton::clicked, this, [this, path] { emit fileChosen(path); });
    return holding(row(button, wide(folder)));
}

} // namespace lsb
