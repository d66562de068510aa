#pragma once

#include <QByteArray>

#include <initializer_list>
#include <random>

namespace lsb {

/// Seeded, so that a failure can be repeated.
class Dice
{
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    int below(qsizetype limit) { return int(m_engine() % limit); }
    bool oneIn(int count) { return below(count) == 0; }
    QByteArray pick(std::initializer_list<const char *> choices)
    {
        return choices.begin()[below(qsizetype(choices.size()))];
    }

private:
    std::mt19937 m_engine;
};

/// A sound file of limits in both forms, with odd spacing, mixed line ends, comments and Latin-1.
QByteArray untidyFile(Dice &dice);
/// Scraps of the grammar and bytes that trouble text widgets, in any order.
QByteArray hostileBytes(Dice &dice);

} // namespace lsb
