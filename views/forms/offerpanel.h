#pragma once

#include "views/forms/entryactions.h"

#include <QWidget>

class QLabel;

namespace lsb {

/// In place of a form: what can be set up or, with several entries selected, what can be done to them.
class OfferPanel : public QWidget
{
public:
    explicit OfferPanel(const EntryActions &actions);

    void present(int selected);
    void focusFirst();

private:
    QLabel *m_count;
    QWidget *m_welcome;
    QWidget *m_many;
};

} // namespace lsb
