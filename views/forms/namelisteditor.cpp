#include "views/forms/namelisteditor.h"

#include "model/ask/assist/uses.h"
#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QStyleOptionFrame>
#include <QStylePainter>
#include <QToolTip>

namespace lsb {

NameListEditor::NameListEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_list(key.kind), m_input(addField(Tr::tr("Add to %1").arg(key.label()), key.domain)),
      m_chips(new ChipView(key.label())), m_placeholder(key.defaultText())
{
    m_input->setFrame(false);
    m_input->setMinimumWidth(1);
    for (QWidget *part : QWidgetList{m_input, m_chips})
        part->installEventFilter(this);
    m_input->setToolTip(
        plainToolTip(m_list.marksExclusions()
                         ? Tr::tr("Type or paste names and press Enter. ~name excludes one.")
                         : Tr::tr("Type or paste names and press Enter. !name exempts one from run time and buffer.")));
    setLayout(padded(row(m_chips, wide(m_input)), 2));
    layout()->setSpacing(0);
    layout()->setAlignment(m_input, Qt::AlignBottom);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_input->setFixedHeight(fontMetrics().height() + 6);
    setMainField(m_input);

    localAction(m_chips,
                m_list.marksExclusions() ? Tr::tr("&Exclude or include") : Tr::tr("&Exempt, or end the exemption"),
                Qt::Key_Space, [this] { toggleMarks(); });
    localAction(m_chips, Tr::tr("&Remove"), Qt::Key_Delete, [this] { remove(m_chips->selectedRows()); });
    connect(m_chips, &ChipView::hovered, this, [this](const QString &name, const QPoint &position) {
        QToolTip::showText(position,
                           plainToolTip(describeGroup(this->session().snapshot(), this->key().domain,
                                                      m_list.withoutMark(name).toStdString())),
                           m_chips);
    });

    connect(m_chips, &ChipView::removeClicked, this, [this](int row) { remove({row}); });

    showNames();
}

void NameListEditor::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    m_input->setPlaceholderText(m_chips->names().isEmpty() ? text : QString());
}

void NameListEditor::proposeAll()
{
    m_list.setAll(true);
    change();
}

bool NameListEditor::present(std::string_view text)
{
    const bool isPlain = m_list.read(text);
    m_input->clear();
    showNames();
    return isPlain;
}

NameList NameListEditor::withInput() const
{
    NameList list = m_list;
    list.add(m_input->text());
    return list;
}

std::string NameListEditor::text() const
{
    return withInput().text();
}

void NameListEditor::settle()
{
    if (m_input->text().isEmpty())
        return;
    m_list = withInput();
    m_input->clear();
    showNames();
    m_chips->scrollToBottom();
}

void NameListEditor::showNames()
{
    const QStringList &names = m_list.names();
    if (names.isEmpty() && m_chips->hasFocus())
        m_input->setFocus();
    m_chips->setNames(names);
    m_chips->setVisible(!names.isEmpty());

    setPlaceholder(m_placeholder);
}

void NameListEditor::paintEvent(QPaintEvent * /*event*/)
{
    QStyleOptionFrame option;
    option.initFrom(this);
    option.lineWidth = 1;
    option.state.setFlag(QStyle::State_HasFocus, m_input->hasFocus() || m_chips->hasFocus());
    QStylePainter(this).drawPrimitive(QStyle::PE_PanelLineEdit, option);
}

void NameListEditor::resizeEvent(QResizeEvent * /*event*/)
{
    m_chips->setRoom(std::max(0, width() - fontMetrics().averageCharWidth() * 11));
}

bool NameListEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() == QEvent::FocusOut && watched == m_chips && !QApplication::activePopupWidget())
        m_chips->clearSelection();
    const bool isLeft = event->type() == QEvent::FocusOut && watched == m_input && !QApplication::activePopupWidget();
    if (isLeft && isDirty() && text().empty())
        commit();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool leavesInput =
        watched == m_input && m_input->text().isEmpty() && (key == Qt::Key_Backspace || key == Qt::Key_Left);
    if (!leavesInput || m_list.names().isEmpty())
        return false;
    m_chips->setFocus();
    m_chips->setCurrentIndex(m_chips->model()->index(int(m_list.names().size()) - 1, 0));
    m_chips->selectionModel()->select(m_chips->currentIndex(), QItemSelectionModel::ClearAndSelect);
    return true;
}

void NameListEditor::change()
{
    showNames();
    commit();
}

void NameListEditor::remove(const std::vector<int> &rows)
{
    m_list.remove(rows);
    if (!m_list.names().isEmpty())
        return change();
    // An emptied list is mostly on its way to another name, so it waits for Enter or the focus to leave.
    showNames();
    m_input->setFocus();
}

void NameListEditor::toggleMarks()
{
    m_list.toggleMarks(m_chips->selectedRows());
    change();
}

} // namespace lsb
