#include <string>

class Solution {
public:
    bool sumGame(const std::string& num) {
        // Doubled, so that a mark's 4.5 is a whole number.
        long long lean = 0;
        for (std::size_t index = 0; index < num.size(); index++) {
            int worth = num[index] == '?' ? 9 : 2 * (num[index] - '0');
            lean += index < num.size() / 2 ? worth : -worth;
        }
        return lean != 0;
    }
};
