#include "views/common/keyinput.h"

#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/namelist.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QListView>
#include <QStringListModel>

namespace lsb {

namespace {

/// QCompleter hands Enter to the field first, which would commit the half-typed word beside the name that was picked.
class NameCompleter : public QCompleter
{
public:
    using QCompleter::QCompleter;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const int key =
            event->type() == QEvent::KeyPress && watched == popup() ? static_cast<QKeyEvent *>(event)->key() : 0;
        const bool picks = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
        if (!picks || !popup()->currentIndex().isValid())
            return QCompleter::eventFilter(watched, event);
        const QString name = popup()->currentIndex().data().toString();
        popup()->hide();
        emit activated(name);
        return true;
    }
};

} // namespace

QCompleter *completerFor(QLineEdit *field)
{
    auto *completer = new NameCompleter(field);
    completer->setModel(new QStringListModel(completer));
    completer->setWidget(field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    static_cast<QListView *>(completer->popup())->setUniformItemSizes(true);
    return completer;
}

void completeNames(QLineEdit *field, Session &session, const std::vector<Domain> &domains, bool offersAll)
{
    const auto wordStart = [field] {
        int start = field->cursorPosition();
        while (start > 0 && !breaksWord(field->text()[start - 1]))
            --start;
        return start;
    };
    QObject::connect(field, &QLineEdit::textEdited, field, [field, &session, domains, offersAll, wordStart] {
        auto *completer = field->findChild<QCompleter *>();
        if (!completer) {
            completer = completerFor(field);
            QObject::connect(completer, qOverload<const QString &>(&QCompleter::activated), field,
                             [field, wordStart](const QString &name) {
                                 field->setSelection(wordStart(), field->cursorPosition() - wordStart());
                                 QSignalBlocker quiet(field);
                                 field->insert(name);
                                 quiet.unblock();
                                 emit field->textChanged(field->text());
                             });
        }
        // The names are gathered once for each snapshot in which someone types here.
        if (completer->property("revision") != session.snapshot().revision) {
            completer->setProperty("revision", session.snapshot().revision);
            QStringList names;
            for (const Domain kind : domains)
                names += knownNames(session.snapshot(), kind);
            if (offersAll)
                names.prepend(NameList::wordForAll());
            names.removeDuplicates();
            static_cast<QStringListModel *>(completer->model())->setStringList(names);
        }
        const QString word = field->text().mid(wordStart(), field->cursorPosition() - wordStart());
        // LSF knows only the English word.
        const bool meansAll = offersAll && word != NameList::wordForAll()
                              && (word.compare(Tr::tr("all", "everybody"), Qt::CaseInsensitive) == 0
                                  || word.compare(NameList::wordForAll(), Qt::CaseInsensitive) == 0);
        completer->setCompletionPrefix(meansAll ? NameList::wordForAll() : word);
        if (word.isEmpty() || (completer->completionCount() == 1 && completer->currentCompletion() == word))
            completer->popup()->hide();
        else
            completer->complete();
        if (meansAll && completer->currentCompletion() == NameList::wordForAll())
            completer->popup()->setCurrentIndex(completer->currentIndex());
    });
    // Enter commits what was typed, unless a name was picked from the list.
    QObject::connect(field, &QLineEdit::editingFinished, field, [field] {
        if (const auto *completer = field->findChild<QCompleter *>();
            completer && !completer->popup()->currentIndex().isValid())
            completer->popup()->hide();
    });
}

void fillChoices(QComboBox *box, const KeySpec &key)
{
    if (key.kind != ValueKind::Relation)
        box->addItem(Tr::tr("not set (%1)").arg(key.defaultText()), QString(""));
    for (const Choice &choice : choicesOf(key.kind))
        box->addItem(Tr::tr(choice.untranslatedLabel), toText(choice.spelling));
}

std::string textOf(const QLineEdit *field)
{
    return std::string(trimmed(field->text().toStdString()));
}

void listResources(QComboBox *box, const std::vector<std::string_view> &resources)
{
    const QSignalBlocker quiet(box);
    const QVariant chosen = box->currentData();
    box->clear();
    for (const std::string_view resource : resources)
        box->addItem(resourceLabel(resource), toText(resource));
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

} // namespace lsb
