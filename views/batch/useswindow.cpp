#include "views/batch/useswindow.h"

#include "model/ask/assist/uses.h"
#include "model/base/tr.h"
#include "views/batch/batchcommands.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableView>

#include <algorithm>

namespace lsb {

UsesWindow::UsesWindow(QWidget *parent, Session &session)
    : QDialog(parent), m_session(session), m_name(queryEdit(Tr::tr("A user, host, group, queue or other name"))),
      m_kind(comboBox(Tr::tr("Kind of name"))), m_model(new GridModel(this)),
      m_rename(new QPushButton(Tr::tr("&Rename…"))), m_retire(new QPushButton(Tr::tr("Re&tire…")))
{
    setObjectName("uses");
    setWindowTitle(Tr::tr("Find uses"));
    m_rename->setObjectName("rename");
    m_retire->setObjectName("retire");
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const NameKind &kind : nameKinds())
        m_kind->addItem(Tr::tr(kind.untranslatedLabel), int(kind.domain));
    auto *view = new QTableView;
    view->setModel(m_model);
    styleAsList(view, windowTitle());
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    setLayout(padded(column(row(wide(m_name), m_kind), wide(view), row(m_rename, m_retire, Stretch(), buttons))));
    showAsPage(this);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    orderTabs(this);
    resize(fontMetrics().averageCharWidth() * 95, fontMetrics().height() * 22);

    connect(m_name, &QLineEdit::textChanged, this, [this] { search(true); });
    connect(m_kind, &QComboBox::activated, this, [this] { search(false); });
    connect(&session.workspace(), &Workspace::snapshotChanged, this, [this] {
        if (isVisible())
            search(false);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_rename, &QPushButton::clicked, this,
            [this] { BatchCommands(m_session, parentWidget()).rename(domain(), m_name->text().trimmed()); });
    connect(m_retire, &QPushButton::clicked, this,
            [this] { BatchCommands(m_session, parentWidget()).retire(domain(), m_name->text().trimmed()); });
    const auto showUse = [this](const QModelIndex &index) {
        const QPoint place = index.data(Qt::UserRole).toPoint();
        m_session.showPlace({place.x(), {place.y(), place.y()}}, false);
    };
    connect(view, &QTableView::activated, this, showUse);
    connect(view, &QTableView::clicked, this, showUse);
}

void UsesWindow::find(const QString &name, Place place)
{
    m_session.workspace().drain();
    if (!name.isEmpty())
        m_name->setText(name);
    const Snapshot &snapshot = m_session.snapshot();
    const Entry *entry = place.isValid() ? snapshot.entryAt(snapshot.lineAt(place)) : nullptr;
    const Value *value = entry ? snapshot.valueAt(*entry, place) : nullptr;
    if (const int kind = value && value->spec ? m_kind->findData(int(value->spec->domain)) : -1; kind >= 0)
        m_kind->setCurrentIndex(kind);
    search(true);
    m_name->selectAll();
    m_name->setFocus();
    show();
    activateWindow();
}

void UsesWindow::search(bool mayChangeKind)
{
    const SnapshotPointer snapshot = m_session.workspace().snapshot();
    std::vector<Use> uses = usesOf(*snapshot, m_name->text().trimmed().toStdString());
    const auto domainOf = [](const Use &use) { return use.value->spec->domain; };
    for (int index = 0; index < m_kind->count(); ++index) {
        const NameKind &kind = nameKinds()[index];
        m_kind->setItemText(index, Tr::tr(kind.untranslatedLabel)
                                       + QString(" (%1)").arg(std::ranges::count(uses, kind.domain, domainOf)));
    }
    if (mayChangeKind && !uses.empty() && std::ranges::count(uses, domain(), domainOf) == 0)
        m_kind->setCurrentIndex(m_kind->findData(int(domainOf(uses.front()))));
    std::erase_if(uses, [&](const Use &use) { return domainOf(use) != domain(); });
    for (QPushButton *button : {m_rename, m_retire})
        button->setEnabled(!std::ranges::all_of(uses, &Use::throughGroup));
    m_model->present({Tr::tr("Entry"), Tr::tr("Key"), Tr::tr("Written as"), Tr::tr("Place")}, int(uses.size()),
                     [snapshot, uses](int row, int column, int role) -> QVariant {
                         const Use &use = uses[row];
                         const Place place = snapshot->placeOf(use.value->line, use.written);
                         if (role == Qt::UserRole)
                             return QPoint(place.file, place.range.begin);
                         if (role != Qt::DisplayRole)
                             return {};
                         const QString written = toText(use.marked());
                         return QStringList{snapshot->title(*use.entry), use.value->spec->name(),
                                            use.throughGroup ? Tr::tr("%1 (group)").arg(written) : written,
                                            snapshot->location(use.value->line)}
                             .at(column);
                     });
}

} // namespace lsb
