#include "views/forms/valueeditor.h"

#include "views/common/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace lsb {

ValueEditor::ValueEditor(Session &session, const KeySpec &key) : m_session(session), m_key(key)
{
    m_pause.setSingleShot(true);
    // An amount's effect is to follow at once, while half a name would only raise findings.
    m_pause.setInterval(std::chrono::milliseconds(isAmount(key.kind) ? 100 : 600));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        // An emptied field is on its way to another value, and so is one that offers completions.
        if (!text().empty() && objection().isEmpty() && !QApplication::activePopupWidget()) {
            emit objected({});
            report(true);
        }
    });
}

bool ValueEditor::load(const std::string &text)
{
    const QScopedValueRollback loading(m_loading, true);
    m_source = text;
    m_pause.stop();
    m_run = 0;
    const bool represented = present(m_source);
    m_baseline = this->text();
    return represented;
}

void ValueEditor::commit()
{
    if (m_loading)
        return;
    m_pause.stop();
    settle();
    const QString reason = isDirty() ? objection() : QString();
    emit objected(reason);
    if (!reason.isEmpty())
        return;
    report(false);
    m_run = 0;
}

void ValueEditor::report(bool goesOn)
{
    if (!isDirty())
        return;
    if (m_run == 0) {
        m_run = newRun();
        m_beforeRun = m_source;
    }
    const std::string written = text();
    m_beforeCommit = {std::exchange(m_source, written), std::exchange(m_baseline, written)};
    emit edited(written, {m_run, goesOn});
}

void ValueEditor::reject()
{
    std::tie(m_source, m_baseline) = m_beforeCommit;
}

void ValueEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape || (!isDirty() && m_run == 0))
        return QWidget::keyPressEvent(event);
    const Run run = m_run;
    load(std::string(run == 0 ? m_source : m_beforeRun));
    emit objected({});
    if (run != 0)
        m_session.workspace().takeBack(run);
}

QLineEdit *ValueEditor::addField(const QString &name, Domain completion)
{
    QLineEdit *field = lineEdit(name);
    connect(field, &QLineEdit::editingFinished, this, [this] { commit(); });
    connect(field, &QLineEdit::textEdited, this, &ValueEditor::awaitPause);
    if (completion != Domain::None)
        completeNames(field, m_session, {completion}, m_key.kind == ValueKind::Names || m_key.kind == ValueKind::Loan);
    return field;
}

} // namespace lsb
