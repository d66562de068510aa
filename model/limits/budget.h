#pragma once

#include <cstdint>
#include <memory>
#include <stop_token>

namespace lsb {

/// How much work on ceilings one question or analysis may take. It counts steps, and not seconds, so that answers
/// repeat on every machine. Copies draw on the same steps. For one thread.
class Budget
{
public:
    /// docs/performance.md tells how long these take, and how far real sites stay below them.
    static constexpr std::int64_t forQuestion = 1'500'000'000;
    static constexpr std::int64_t forAnalysis = 60'000'000;
    /// For an analysis that somebody waits for.
    static constexpr std::int64_t forGlance = 4'000'000;

    Budget() = default;
    /// A request to stop ends it at once.
    explicit Budget(std::stop_token stop, std::int64_t steps = forQuestion) : m_stop(std::move(stop)), m_steps(steps) {}

    void spend(std::size_t steps) const { *m_spent += std::int64_t(steps); }
    std::int64_t spent() const { return *m_spent; }
    const std::stop_token &stop() const { return m_stop; }
    bool isStopped() const { return m_stop.stop_requested(); }
    /// From then on, answers are only bounds.
    bool isUsedUp() const { return *m_spent >= m_steps || isStopped(); }

private:
    std::stop_token m_stop;
    std::int64_t m_steps = forQuestion;
    std::shared_ptr<std::int64_t> m_spent = std::make_shared<std::int64_t>(0);
};

} // namespace lsb
