#pragma once

#include "model/workspace/session.h"

#include <QLineEdit>

namespace lsb {

/// The one filter of the outline and the views.
class FilterField : public QLineEdit
{
    Q_OBJECT

public:
    explicit FilterField(Session &session);

signals:
    /// The user wants to go on to what it leaves.
    void done();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace lsb
