"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.conjecture1
# The worst-case regret of lsm is the same on density matrices as on classical data.
# dyads, n=2, T=4
# x is in sequence(unit_vector(n), T)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 130
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'x': [[mpf("1")/sqrt(mpf("2")), mpf("1")/sqrt(mpf("2"))], [-mpf("99")/sqrt(mpf("19801")), mpf("100")/sqrt(mpf("19801"))], [-mpf("1"), mpf("0")], [mpf("1"), mpf("0")]],
}


def less(x, y):
    if isfinite(x - y) and abs(x - y) <= NOISE * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else nan


def select(condition, if_true, if_false):
    return if_true if condition == 1 else if_false if condition == 0 else nan


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(isfinite, entries)):
        return [nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += j * entry
        A[column, row] -= j * entry
    values, vectors = eigh(A)
    values = [x if abs(x) > NOISE * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


t0 = inputs['x'][0][0].real
t1 = t0 * t0
t2 = mpf(0)
t3 = eigensystem(2, [t2, t2, t2])
t4 = t3[2]
t5 = t3[0]
t6 = mpf(1)
t7 = t5 + t6
t8 = t7 * log(t7) if t7 > 0 else t7 if t7 == 0 else nan
t9 = t5 * log(t5) if t5 > 0 else t5 if t5 == 0 else nan
t10 = t8 - t9
t11 = exp(t10)
t12 = t3[1]
t13 = t6 + t12
t14 = t13 * log(t13) if t13 > 0 else t13 if t13 == 0 else nan
t15 = t12 * log(t12) if t12 > 0 else t12 if t12 == 0 else nan
t16 = t14 - t15
t17 = exp(t16)
t18 = t11 + t17
t19 = t11 / t18 if t18 else nan
t20 = 1 - less(t2, t19) - less(t19, t2)
t21 = t19 + t20
t22 = log(t21) if t21 >= 0 else nan
t23 = t4 * t22
t24 = t3[3]
t25 = t17 / t18 if t18 else nan
t26 = 1 - less(t2, t25) - less(t25, t2)
t27 = t25 + t26
t28 = log(t27) if t27 >= 0 else nan
t29 = t24 * t28
t30 = sum([t4 * t23, t24 * t29])
t31 = inputs['x'][0][1].real
t32 = t0 * t31
t33 = t3[4]
t34 = t3[5]
t35 = sum([t23 * t33, t29 * t34])
t36 = sum([t1 * t30, t32 * t35])
t37 = t31 * t31
t38 = t22 * t33
t39 = t28 * t34
t40 = sum([t33 * t38, t34 * t39])
t41 = sum([t32 * t35, t37 * t40])
t42 = t36 + t41
t43 = -t42
t44 = mpf(64)
t45 = NOISE
t46 = t44 * t45
t47 = abs(t1)
t48 = abs(t37)
t49 = t47 + t48
t50 = t46 * t49
t51 = t4 * t20
t52 = t24 * t26
t53 = sum([t4 * t51, t24 * t52])
t54 = sum([t33 * t51, t34 * t52])
t55 = sum([t1 * t53, t32 * t54])
t56 = t20 * t33
t57 = t26 * t34
t58 = sum([t33 * t56, t34 * t57])
t59 = sum([t32 * t54, t37 * t58])
t60 = t55 + t59
t61 = abs(t60)
t62 = less(t50, t61)
t63 = mpf(inf)
t64 = t60 * t63
t65 = select(t62, t64, t2)
t66 = t43 + t65
t67 = inputs['x'][1][0].real
t68 = t67 * t67
t69 = eigensystem(2, [t1, t32, t37])
t70 = t69[2]
t71 = t69[0]
t72 = t6 + t71
t73 = t72 * log(t72) if t72 > 0 else t72 if t72 == 0 else nan
t74 = t71 * log(t71) if t71 > 0 else t71 if t71 == 0 else nan
t75 = t73 - t74
t76 = exp(t75)
t77 = t69[1]
t78 = t6 + t77
t79 = t78 * log(t78) if t78 > 0 else t78 if t78 == 0 else nan
t80 = t77 * log(t77) if t77 > 0 else t77 if t77 == 0 else nan
t81 = t79 - t80
t82 = exp(t81)
t83 = t76 + t82
t84 = t76 / t83 if t83 else nan
t85 = 1 - less(t2, t84) - less(t84, t2)
t86 = t84 + t85
t87 = log(t86) if t86 >= 0 else nan
t88 = t70 * t87
t89 = t69[3]
t90 = t82 / t83 if t83 else nan
t91 = 1 - less(t2, t90) - less(t90, t2)
t92 = t90 + t91
t93 = log(t92) if t92 >= 0 else nan
t94 = t89 * t93
t95 = sum([t70 * t88, t89 * t94])
t96 = inputs['x'][1][1].real
t97 = t67 * t96
t98 = t69[4]
t99 = t69[5]
t100 = sum([t88 * t98, t94 * t99])
t101 = sum([t68 * t95, t97 * t100])
t102 = t96 * t96
t103 = t87 * t98
t104 = t93 * t99
t105 = sum([t98 * t103, t99 * t104])
t106 = sum([t97 * t100, t102 * t105])
t107 = t101 + t106
t108 = -t107
t109 = abs(t68)
t110 = abs(t102)
t111 = t109 + t110
t112 = t46 * t111
t113 = t70 * t85
t114 = t89 * t91
t115 = sum([t70 * t113, t89 * t114])
t116 = sum([t98 * t113, t99 * t114])
t117 = sum([t68 * t115, t97 * t116])
t118 = t85 * t98
t119 = t91 * t99
t120 = sum([t98 * t118, t99 * t119])
t121 = sum([t97 * t116, t102 * t120])
t122 = t117 + t121
t123 = abs(t122)
t124 = less(t112, t123)
t125 = t63 * t122
t126 = select(t124, t125, t2)
t127 = t108 + t126
t128 = t66 + t127
t129 = inputs['x'][2][0].real
t130 = t129 * t129
t131 = t1 + t68
t132 = t32 + t97
t133 = t37 + t102
t134 = eigensystem(2, [t131, t132, t133])
t135 = t134[2]
t136 = t134[0]
t137 = t6 + t136
t138 = t137 * log(t137) if t137 > 0 else t137 if t137 == 0 else nan
t139 = t136 * log(t136) if t136 > 0 else t136 if t136 == 0 else nan
t140 = t138 - t139
t141 = exp(t140)
t142 = t134[1]
t143 = t6 + t142
t144 = t143 * log(t143) if t143 > 0 else t143 if t143 == 0 else nan
t145 = t142 * log(t142) if t142 > 0 else t142 if t142 == 0 else nan
t146 = t144 - t145
t147 = exp(t146)
t148 = t141 + t147
t149 = t141 / t148 if t148 else nan
t150 = 1 - less(t2, t149) - less(t149, t2)
t151 = t149 + t150
t152 = log(t151) if t151 >= 0 else nan
t153 = t135 * t152
t154 = t134[3]
t155 = t147 / t148 if t148 else nan
t156 = 1 - less(t2, t155) - less(t155, t2)
t157 = t155 + t156
t158 = log(t157) if t157 >= 0 else nan
t159 = t154 * t158
t160 = sum([t135 * t153, t154 * t159])
t161 = inputs['x'][2][1].real
t162 = t129 * t161
t163 = t134[4]
t164 = t134[5]
t165 = sum([t153 * t163, t159 * t164])
t166 = sum([t130 * t160, t162 * t165])
t167 = t161 * t161
t168 = t152 * t163
t169 = t158 * t164
t170 = sum([t163 * t168, t164 * t169])
t171 = sum([t162 * t165, t167 * t170])
t172 = t166 + t171
t173 = -t172
t174 = abs(t130)
t175 = abs(t167)
t176 = t174 + t175
t177 = t46 * t176
t178 = t135 * t150
t179 = t154 * t156
t180 = sum([t135 * t178, t154 * t179])
t181 = sum([t163 * t178, t164 * t179])
t182 = sum([t130 * t180, t162 * t181])
t183 = t150 * t163
t184 = t156 * t164
t185 = sum([t163 * t183, t164 * t184])
t186 = sum([t162 * t181, t167 * t185])
t187 = t182 + t186
t188 = abs(t187)
t189 = less(t177, t188)
t190 = t63 * t187
t191 = select(t189, t190, t2)
t192 = t173 + t191
t193 = t128 + t192
t194 = inputs['x'][3][0].real
t195 = t194 * t194
t196 = t130 + t131
t197 = t132 + t162
t198 = t133 + t167
t199 = eigensystem(2, [t196, t197, t198])
t200 = t199[2]
t201 = t199[0]
t202 = t6 + t201
t203 = t202 * log(t202) if t202 > 0 else t202 if t202 == 0 else nan
t204 = t201 * log(t201) if t201 > 0 else t201 if t201 == 0 else nan
t205 = t203 - t204
t206 = exp(t205)
t207 = t199[1]
t208 = t6 + t207
t209 = t208 * log(t208) if t208 > 0 else t208 if t208 == 0 else nan
t210 = t207 * log(t207) if t207 > 0 else t207 if t207 == 0 else nan
t211 = t209 - t210
t212 = exp(t211)
t213 = t206 + t212
t214 = t206 / t213 if t213 else nan
t215 = 1 - less(t2, t214) - less(t214, t2)
t216 = t214 + t215
t217 = log(t216) if t216 >= 0 else nan
t218 = t200 * t217
t219 = t199[3]
t220 = t212 / t213 if t213 else nan
t221 = 1 - less(t2, t220) - less(t220, t2)
t222 = t220 + t221
t223 = log(t222) if t222 >= 0 else nan
t224 = t219 * t223
t225 = sum([t200 * t218, t219 * t224])
t226 = inputs['x'][3][1].real
t227 = t194 * t226
t228 = t199[4]
t229 = t199[5]
t230 = sum([t218 * t228, t224 * t229])
t231 = sum([t195 * t225, t227 * t230])
t232 = t226 * t226
t233 = t217 * t228
t234 = t223 * t229
t235 = sum([t228 * t233, t229 * t234])
t236 = sum([t227 * t230, t232 * t235])
t237 = t231 + t236
t238 = -t237
t239 = abs(t195)
t240 = abs(t232)
t241 = t239 + t240
t242 = t46 * t241
t243 = t200 * t215
t244 = t219 * t221
t245 = sum([t200 * t243, t219 * t244])
t246 = sum([t228 * t243, t229 * t244])
t247 = sum([t195 * t245, t227 * t246])
t248 = t215 * t228
t249 = t221 * t229
t250 = sum([t228 * t248, t229 * t249])
t251 = sum([t227 * t246, t232 * t250])
t252 = t247 + t251
t253 = abs(t252)
t254 = less(t242, t253)
t255 = t63 * t252
t256 = select(t254, t255, t2)
t257 = t238 + t256
t258 = t193 + t257
t259 = t195 + t196
t260 = t197 + t227
t261 = t198 + t232
t262 = eigensystem(2, [t259, t260, t261])
t263 = t262[0]
t264 = t263 * log(t263) if t263 > 0 else t263 if t263 == 0 else nan
t265 = t262[1]
t266 = t265 * log(t265) if t265 > 0 else t265 if t265 == 0 else nan
t267 = t264 + t266
t268 = -t267
t269 = mpf(4)
t270 = t269 * log(t269) if t269 > 0 else t269 if t269 == 0 else nan
t271 = t268 + t270
t272 = t258 - t271
t273 = t6 * log(t6) if t6 > 0 else t6 if t6 == 0 else nan
t274 = t2 * log(t2) if t2 > 0 else t2 if t2 == 0 else nan
t275 = t273 - t274
t276 = exp(t275)
t277 = t276 + t276
t278 = t276 / t277 if t277 else nan
t279 = log(t278) if t278 >= 0 else nan
t280 = t2 - t279
t281 = mpf(2)
t282 = t281 * log(t281) if t281 > 0 else t281 if t281 == 0 else nan
t283 = t282 - t273
t284 = exp(t283)
t285 = t276 + t284
t286 = t284 / t285 if t285 else nan
t287 = log(t286) if t286 >= 0 else nan
t288 = t280 - t287
t289 = mpf(3)
t290 = t289 * log(t289) if t289 > 0 else t289 if t289 == 0 else nan
t291 = t290 - t282
t292 = exp(t291)
t293 = t276 + t292
t294 = t292 / t293 if t293 else nan
t295 = log(t294) if t294 >= 0 else nan
t296 = t288 - t295
t297 = t270 - t290
t298 = exp(t297)
t299 = t276 + t298
t300 = t298 / t299 if t299 else nan
t301 = log(t300) if t300 >= 0 else nan
t302 = t296 - t301
t303 = t270 + t274
t304 = -t303
t305 = t270 + t304
t306 = t302 - t305
t307 = t276 / t299 if t299 else nan
t308 = log(t307) if t307 >= 0 else nan
t309 = t296 - t308
t310 = t276 / t293 if t293 else nan
t311 = log(t310) if t310 >= 0 else nan
t312 = t288 - t311
t313 = t276 / t285 if t285 else nan
t314 = log(t313) if t313 >= 0 else nan
t315 = t280 - t314
t316 = t284 + t284
t317 = t284 / t316 if t316 else nan
t318 = log(t317) if t317 >= 0 else nan
t319 = t315 - t318
t320 = select(less(t312, t319), t319, t312)
t321 = t284 + t292
t322 = t292 / t321 if t321 else nan
t323 = log(t322) if t322 >= 0 else nan
t324 = t320 - t323
t325 = select(less(t309, t324), t324, t309)
t326 = t273 + t290
t327 = -t326
t328 = t270 + t327
t329 = t325 - t328
t330 = select(less(t306, t329), t329, t306)
t331 = t284 / t321 if t321 else nan
t332 = log(t331) if t331 >= 0 else nan
t333 = t320 - t332
t334 = t282 + t282
t335 = -t334
t336 = t270 + t335
t337 = t333 - t336
t338 = select(less(t330, t337), t337, t330)
t339 = 1 - less(t272, t338) - less(t338, t272)
t340 = t272 - t338
t341 = select(t339, t2, t340)
lhs = t272
rhs = t338
gap = t341
meets_hypotheses = t6

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
