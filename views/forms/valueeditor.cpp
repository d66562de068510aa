#include "views/forms/valueeditor.h"

#include "model/queries/assistance.h"
#include "views/common/widgets.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStringListModel>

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

void completeNames(QLineEdit *field, Session &session, Domain domain)
{
    const auto wordStart = [field] {
        int start = field->cursorPosition();
        while (start > 0 && !QStringView(u" ,~![").contains(field->text()[start - 1]))
            --start;
        return start;
    };
    QObject::connect(field, &QLineEdit::textEdited, field, [field, &session, domain, wordStart] {
        auto *completer = field->findChild<QCompleter *>();
        if (!completer) {
            completer = new QCompleter(field);
            completer->setModel(new QStringListModel(completer));
            completer->setWidget(field);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            QObject::connect(completer, qOverload<const QString &>(&QCompleter::activated), field,
                             [field, wordStart](const QString &name) {
                                 field->setSelection(wordStart(), field->cursorPosition() - wordStart());
                                 const QSignalBlocker quiet(field);
                                 field->insert(name);
                             });
        }
        // The names are gathered once for each snapshot in which someone types here.
        if (completer->property("revision") != session.snapshot().revision) {
            completer->setProperty("revision", session.snapshot().revision);
            static_cast<QStringListModel *>(completer->model())->setStringList(knownNames(session.snapshot(), domain));
        }
        const QString word = field->text().mid(wordStart(), field->cursorPosition() - wordStart());
        completer->setCompletionPrefix(word);
        if (word.isEmpty() || (completer->completionCount() == 1 && completer->currentCompletion() == word))
            completer->popup()->hide();
        else
            completer->complete();
    });
    // Enter commits what was typed, unless a name was picked from the list.
    QObject::connect(field, &QLineEdit::editingFinished, field, [field] {
        if (const auto *completer = field->findChild<QCompleter *>();
            completer && !completer->popup()->currentIndex().isValid())
            completer->popup()->hide();
    });
}

std::string textOf(const QLineEdit *field)
{
    return std::string(trimmed(field->text().toStdString()));
}

std::string respelled(std::string_view text, const std::vector<std::string_view> &oldItems,
                      const std::vector<std::string> &newItems)
{
    if (oldItems.empty() || newItems.empty())
        return joined(newItems);
    std::string result(text.begin(), oldItems.front().begin());
    for (std::size_t i = 0; i < newItems.size(); ++i) {
        if (i > 0)
            result += i < oldItems.size() ? std::string_view(oldItems[i - 1].end(), oldItems[i].begin()) : " ";
        result += newItems[i];
    }
    return result.append(oldItems.back().end(), text.end());
}

} // namespace lsb
