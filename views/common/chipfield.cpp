#include "views/common/chipfield.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyleOptionFrame>
#include <QStylePainter>

namespace lsb {

ChipField::ChipField(const QString &name, QLineEdit *input) : m_input(input), m_chips(new ChipView(name))
{
    m_input->setFrame(false);
    m_input->setClearButtonEnabled(false);
    m_input->setMinimumWidth(1);
    m_input->setFixedHeight(space::control() - space::tight);
    m_input->setTextMargins(space::tight - 1, 0, 0, 0);
    m_chips->hide();
    for (QWidget *part : QWidgetList{m_input, m_chips})
        part->installEventFilter(this);
    setLayout(spaced(row(m_chips, wide(m_input)), 0));
    layout()->setContentsMargins(space::tight - 1, 2, 2, 2);
    layout()->setAlignment(m_input, Qt::AlignBottom);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(space::letters(14));
    setMainField(m_input);

    QAction *remove =
        localAction(m_chips, Tr::tr("&Remove"), {}, [this] { emit removalWanted(m_chips->selectedRows()); });
    remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    connect(m_chips, &ChipView::removeClicked, this, [this](int row) {
        m_input->setFocus();
        emit removalWanted({row});
    });
}

void ChipField::setChips(std::vector<Chip> chips)
{
    if (chips.empty() && m_chips->hasFocus())
        m_input->setFocus();
    m_chips->setVisible(!chips.empty());
    m_chips->setChips(std::move(chips));
}

void ChipField::paintEvent(QPaintEvent * /*event*/)
{
    QStyleOptionFrame option;
    option.initFrom(this);
    option.lineWidth = 1;
    option.state.setFlag(QStyle::State_HasFocus, m_input->hasFocus() || m_chips->hasFocus());
    QStylePainter(this).drawPrimitive(QStyle::PE_PanelLineEdit, option);
}

void ChipField::resizeEvent(QResizeEvent * /*event*/)
{
    m_chips->setRoom(std::max(0, width() - space::letters(6)));
}

void ChipField::mousePressEvent(QMouseEvent * /*event*/)
{
    m_input->setFocus();
}

bool ChipField::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() == QEvent::FocusOut && watched == m_chips && !QApplication::activePopupWidget())
        m_chips->clearSelection();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool leavesInput =
        watched == m_input && m_input->text().isEmpty() && (key == Qt::Key_Backspace || key == Qt::Key_Left);
    if (!leavesInput || m_chips->chips().empty())
        return false;
    m_chips->setFocus();
    m_chips->setCurrentIndex(m_chips->model()->index(int(m_chips->chips().size()) - 1, 0));
    m_chips->selectionModel()->select(m_chips->currentIndex(), QItemSelectionModel::ClearAndSelect);
    return true;
}

} // namespace lsb
