#include "views/forms/valueeditor.h"

#include "views/common/widgets.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace lsb {

bool ValueEditor::load(const std::string &text)
{
    const QScopedValueRollback loading(m_loading, true);
    m_source = text;
    const bool represented = present(m_source);
    m_baseline = this->text();
    return represented;
}

void ValueEditor::commit(Merging merging)
{
    if (m_loading)
        return;
    settle();
    const QString reason = isDirty() ? objection() : QString();
    emit objected(reason);
    if (!isDirty() || !reason.isEmpty())
        return;
    const std::string written = text();
    m_beforeCommit = {std::exchange(m_source, written), std::exchange(m_baseline, written)};
    emit edited(written, merging);
}

void ValueEditor::reject()
{
    std::tie(m_source, m_baseline) = m_beforeCommit;
}

void ValueEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape || !isDirty())
        return QWidget::keyPressEvent(event);
    load(std::string(m_source));
    emit objected({});
}

QLineEdit *ValueEditor::addField(const QString &name, Domain completion)
{
    QLineEdit *field = lineEdit(name);
    connect(field, &QLineEdit::editingFinished, this, [this] { commit(); });
    if (completion != Domain::None)
        completeNames(field, m_session, completion);
    return field;
}

} // namespace lsb
