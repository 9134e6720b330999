// Fair Tally's judge. Your code is below it. The cases are tried in turn, and a timer keeps time.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <chrono>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#include <unistd.h>
#ifdef _WIN32
#include <thread>
#else
#include <sys/time.h>
#endif

struct FairTally {
    static long solve(std::string& num);
    static std::vector<const char*> pieces();

    struct Case { std::string tally; bool expected; int place; };
    using Clock = std::chrono::steady_clock;
    static constexpr int TICK_MS = 20;
#ifdef _WIN32
    static constexpr const char* NOWHERE = "NUL";
#else
    static constexpr const char* NOWHERE = "/dev/null";
#endif
    static inline std::string header, body;
    static inline Clock::time_point started;
    static inline std::vector<Case> cases;
    static inline std::vector<char> wrong;
    static inline int caseLimitMs, totalLimitMs, printedCases, count, out;
    static inline volatile std::sig_atomic_t finished = 0, firstWrong = -1, isOver = 0;
    static inline const char* stackTop;

    // The result line's header and three settings. Then each case's tally, answer and place in the line.
    static void load() {
        std::stringstream words;
        for (const char* piece : pieces()) words << piece;
        words >> header >> caseLimitMs >> totalLimitMs >> printedCases;
        for (Case next{}; words >> next.tally >> next.expected >> next.place;) cases.push_back(next);
        count = int(cases.size());
        wrong.resize(count);
        // The result may be written from a signal handler, which must not allocate.
        body.reserve(3 * count);
    }

    static void tick(int) {
        static int total, quiet, seen;
        total += TICK_MS;
        quiet = seen == finished ? quiet + TICK_MS : 0;
        seen = finished;
        if (quiet > caseLimitMs) finish("stuck", "out of time");
        if (total > totalLimitMs) finish("slow", "out of time");
    }

    static void watch() {
        std::atexit([] { finish("error", "the program was ended"); });
        std::signal(SIGABRT, [](int) { finish("error", "it aborted"); });
        std::signal(SIGFPE, [](int) { finish("error", "a division by zero"); });
        std::signal(SIGILL, [](int) { finish("error", "it crashed. Is a return missing?"); });
#ifdef _WIN32
        std::signal(SIGSEGV, [](int) { finish("error", "a bad index or pointer"); });
        std::thread([] {
            for (;; tick(0)) std::this_thread::sleep_for(std::chrono::milliseconds(TICK_MS));
        }).detach();
#else
        std::signal(SIGTRAP, [](int) { finish("error", "it crashed. Is a return missing?"); });
        // Handlers get a stack of their own, as the usual one may be what ran out.
        static char spare[1 << 17];
        stack_t stack{};
        stack.ss_sp = spare;
        stack.ss_size = sizeof spare;
        sigaltstack(&stack, nullptr);
        struct sigaction action{};
        action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
        action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
            if (signal == SIGALRM) return tick(0);
            // A fault at an address a little below the top of the stack is an overflow.
            auto depth = std::uintptr_t(stackTop) - std::uintptr_t(info->si_addr);
            if (depth < (1 << 27)) finish("stack", "out of stack");
            finish("error", "a bad index or pointer");
        };
        for (int signal : {SIGALRM, SIGSEGV, SIGBUS}) sigaction(signal, &action, nullptr);
        itimerval timer{{0, 1000 * TICK_MS}, {0, 1000 * TICK_MS}};
        setitimer(ITIMER_REAL, &timer, nullptr);
#endif
    }

    static void tryCases() {
        started = Clock::now();
        for (int index = 0; index < count; finished = ++index) {
            if (index == printedCases) silence();
            Case& next = cases[index];
            std::string num = next.tally;
            long value = solve(num);
            if (value != 0 && value != 1) finish("returned", "it returned a number, not a boolean");
            if (bool(value) == next.expected) continue;
            wrong[next.place] = true;
            if (firstWrong < 0) firstWrong = index;
        }
    }

    static void silence() {
        for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->setstate(std::ios::badbit);
        for (std::FILE* file : {stdout, stderr}) {
            if (std::freopen(NOWHERE, "w", file)) std::setvbuf(file, nullptr, _IOFBF, 1 << 16);
        }
    }

    static void say(std::initializer_list<std::string_view> texts) {
        for (std::string_view text : texts) {
            for (long sent; !text.empty() && (sent = write(out, text.data(), text.size())) > 0;) text.remove_prefix(sent);
        }
    }

    static const char* decimal(long long number) {
        static char text[24];
        std::snprintf(text, sizeof text, "%lld", number);
        return text;
    }

    static void finish(const char* ending, std::string_view cause) {
        if (isOver) return;
        isOver = 1;
        int done = finished, first = firstWrong;
        if (first >= 0) {
            const char* both = cases[first].expected ? "true, but got false." : "false, but got true.";
            say({"\nWrong answer on ", cases[first].tally, "\nExpected ", both});
        } else if (done < count) {
            say({cause == "out of time" ? "\nToo slow on " : "\nRuntime error on ", cases[done].tally});
            say({"\nAfter ", decimal(done), " right answers: ", cause});
        } else {
            say({"\nAccepted: right on all ", decimal(count), " cases."});
        }
        say({"\n\nPaste this result into Fair Tally:\n"});
        sayResultLine(ending, done);
        std::_Exit(first < 0 && done == count ? 0 : 1);
    }

    static void sayResultLine(const char* ending, int done) {
        long long ms = (Clock::now() - started) / std::chrono::milliseconds(1);
        body.append(header).append(".").append(ending).append(".0.").append(decimal(done)).append(".");
        body.append(decimal(ms)).append(".");
        // The lengths of the runs of right and of wrong answers, in turn.
        bool isWrongRun = false;
        int run = 0;
        for (bool isWrong : wrong) {
            if (isWrong != isWrongRun) {
                body.append(decimal(run)).append(",");
                isWrongRun = isWrong;
                run = 0;
            }
            run++;
        }
        body.append(decimal(run));
        long long sum = 0;
        for (char next : body) sum = (sum * 31 + next) % 1'000'003;
        say({"fair-tally[", body, ".", decimal(sum), "]\n"});
    }
};

int main() {
    char top;
    FairTally::stackTop = &top;
    FairTally::out = dup(1);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    if (!std::freopen(FairTally::NOWHERE, "r", stdin)) std::cin.setstate(std::ios::eofbit);
    FairTally::load();
    FairTally::watch();
    try {
        FairTally::tryCases();
    } catch (const std::bad_alloc&) {
        FairTally::finish("memory", "out of memory");
    } catch (const std::exception& error) {
        FairTally::finish("error", error.what());
    } catch (...) {
        FairTally::finish("error", "it threw something");
    }
    FairTally::finish("done", "");
}
