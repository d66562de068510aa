#include "views/tables/entrytable.h"

#include "model/base/tr.h"
#include "views/common/changerequest.h"
#include "views/common/decorations.h"
#include "views/common/keyinput.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QPointer>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolTip>

namespace lsb {

namespace {

/// Choices for a key that has few values, and a field with completion for the others.
class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(Session &session, EntryTableModel *model)
        : QStyledItemDelegate(model), m_session(session), m_model(model)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        const KeySpec &key = *m_model->keyOf(index.column());
        auto *self = const_cast<CellDelegate *>(this);
        QWidget *editor = nullptr;
        if (!choicesOf(key.kind).empty()) {
            QComboBox *box = comboBox(key.label());
            fillChoices(box, key);
            connect(box, &QComboBox::activated, this, [self, box] { emit self->commitData(box); });
            editor = box;
        } else {
            QLineEdit *field = lineEdit(key.label());
            if (key.domain != Domain::None)
                completeNames(field, m_session, key.domain);
            editor = field;
        }
        editor->setParent(parent);
        connect(&m_session.workspace(), &Workspace::inputWanted, editor,
                [self, editor] { emit self->commitData(editor); });
        return editor;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        // A refresh must not overwrite what is being typed.
        if (editor->property(loaded).isValid() && valueOf(editor) != editor->property(loaded))
            return;
        const QString text = index.data(Qt::EditRole).toString();
        if (auto *box = qobject_cast<QComboBox *>(editor))
            box->setCurrentIndex(box->findData(text.isEmpty() ? QString("") : text.toUpper()));
        else if (valueOf(editor) != text)
            static_cast<QLineEdit *>(editor)->setText(text);
        editor->setProperty(loaded, valueOf(editor));
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override
    {
        if (valueOf(editor) == editor->property(loaded))
            return;
        editor->setProperty(loaded, valueOf(editor));
        model->setData(index, valueOf(editor));
    }

private:
    static constexpr const char *loaded = "loaded";

    static QString valueOf(const QWidget *editor)
    {
        const auto *box = qobject_cast<const QComboBox *>(editor);
        return box ? box->currentData().toString() : static_cast<const QLineEdit *>(editor)->text();
    }

    Session &m_session;
    EntryTableModel *m_model;
};

} // namespace

EntryTable::EntryTable(Session &session, SectionKind kind)
    : Page(session), m_model(new EntryTableModel(kind)),
      m_view(new EntryRowsView(session, m_model, sectionSpec(kind).label())),
      m_allColumns(new QCheckBox(Tr::tr("All c&olumns")))
{
    m_view->setObjectName(sectionSpec(kind).name() + "Table");
    m_view->setItemDelegate(new CellDelegate(session, m_model));
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->setShowGrid(true);
    m_view->setEmptyText(Tr::tr("There are no such entries yet. Add one from the Entry menu."));
    m_view->horizontalHeader()->setStretchLastSection(true);
    QLineEdit *filter = queryEdit(Tr::tr("Filter by name or value"));
    filter->setObjectName("tableFilter");
    QWidget *tools = holding(row(wide(filter), m_allColumns));
    setLayout(padded(column(tools, wide(m_view)), kind == SectionKind::Limit ? 6 : 0));
    setFocusProxy(m_view);
    if (kind != SectionKind::Limit) {
        tools->hide();
        m_allColumns->setChecked(true);
        m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    }

    localAction(m_view, Tr::tr("&Sort by this column"), QKeySequence("Ctrl+Shift+O"),
                [this] { cycleSort(m_view->currentIndex().column()); });
    localAction(m_view, Tr::tr("C&lear the cell"), Qt::Key_Delete, [this] {
        if (!m_view->currentIndex().data().toString().isEmpty())
            m_model->setData(m_view->currentIndex(), QString(), Qt::EditRole);
    });
    connect(m_view->horizontalHeader(), &QHeaderView::sectionClicked, this, &EntryTable::cycleSort);
    disconnect(m_view->horizontalHeader(), &QHeaderView::sectionPressed, m_view, nullptr);
    connect(filter, &QLineEdit::textChanged, m_view, &EntryRowsView::setFilter);
    connect(m_allColumns, &QCheckBox::toggled, this, &EntryTable::showColumns);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            m_view->edit(index, QAbstractItemView::AllEditTriggers, nullptr);
        else
            this->session().showForm(m_model->keyOf(index.column()));
    });
    connect(&session, &Session::nameRequested, this, [this] {
        if (isVisible())
            openEditor(m_model->index(m_model->rowOf(this->session().selection()), 0));
    });
    connect(m_model, &EntryTableModel::changeRequested, this, &EntryTable::submit);
}

void EntryTable::submit(EntryId entry, const KeySpec *key, const QString &text)
{
    const auto refuse = [self = QPointer(this), entry, key, text](const QString &reason) {
        // Later, since the view may still be closing its editor.
        if (self)
            QTimer::singleShot(0, self, [=] { self->offerAgain(entry, key, text, reason); });
    };
    requestChange(session(), {.entry = entry, .key = key, .text = text, .onRefusal = refuse});
}

QLineEdit *EntryTable::openEditor(const QModelIndex &index)
{
    m_view->setFocus();
    m_view->setCurrentIndex(index);
    m_view->edit(index, QAbstractItemView::AllEditTriggers, nullptr);
    return qobject_cast<QLineEdit *>(m_view->indexWidget(index));
}

/// Puts refused input back into its cell, with the reason beside it.
void EntryTable::offerAgain(EntryId entry, const KeySpec *key, const QString &text, const QString &reason)
{
    session().notify(reason);
    // Someone who has gone on to another entry must not be pulled back, or a refusal would trap them.
    if (!isVisible() || entry != session().selection() || !hasFocusWithin(m_view))
        return;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (m_model->keyOf(column) != key)
            continue;
        if (QLineEdit *field = openEditor(m_model->index(m_model->rowOf(entry), column))) {
            field->setText(text);
            QToolTip::showText(field->mapToGlobal(field->rect().center()), plainToolTip(reason), field);
        }
    }
}

void EntryTable::refresh()
{
    m_model->setCodec(session().codec());
    m_view->refresh();
    showColumns();
}

void EntryTable::showColumns()
{
    std::vector<bool> shown = m_model->usedColumns();
    for (int column = 0; column < std::ssize(shown); ++column) {
        const KeySpec *key = m_model->keyOf(column);
        if (key && (column == 0 || key->key == Key::Slots || (m_allColumns->isChecked() && key->role != Role::Old)))
            shown[column] = true;
        if (!m_shown.empty() && m_shown[column] == shown[column])
            continue;
        m_view->setColumnHidden(column, !shown[column]);
        // The names leave room for the badge that a finding brings.
        if (shown[column])
            m_view->setColumnWidth(column, std::clamp(m_view->sizeHintForColumn(column) + (column == 0 ? 28 : 4),
                                                      m_view->horizontalHeader()->sectionSizeHint(column), 190));
    }
    m_shown = shown;
}

/// Ascending, descending, and back to the order of the file.
void EntryTable::cycleSort(int column)
{
    const bool again = column == m_sortColumn;
    m_sortColumn = again && m_sortOrder == Qt::DescendingOrder ? -1 : column;
    m_sortOrder = again ? Qt::DescendingOrder : Qt::AscendingOrder;
    m_view->horizontalHeader()->setSortIndicatorShown(m_sortColumn >= 0);
    m_view->horizontalHeader()->setSortIndicator(m_sortColumn, m_sortOrder);
    m_view->rearrange([this] { m_model->sort(m_sortColumn, m_sortOrder); });
}

} // namespace lsb
