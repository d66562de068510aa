#include "app/filterfield.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/theme.h"

#include <QKeyEvent>

namespace lsb {

FilterField::FilterField(Session &session) : QLineEdit(session.filter())
{
    setObjectName("filter");
    setAccessibleName(Tr::tr("Filter"));
    setPlaceholderText(Tr::tr("Name, value or comment"));
    setClearButtonEnabled(true);
    addAction(icon("find"), LeadingPosition);
    setMaximumWidth(space::letters(31));
    connect(this, &QLineEdit::textChanged, &session, &Session::setFilter);
    connect(this, &QLineEdit::returnPressed, this, &FilterField::done);
    connect(&session, &Session::filterChanged, this, [this](const QString &filter) {
        if (filter != text())
            setText(filter);
    });
}

void FilterField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down)
        emit done();
    else if (event->key() == Qt::Key_Escape)
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace lsb
