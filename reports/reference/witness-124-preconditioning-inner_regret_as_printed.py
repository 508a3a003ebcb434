"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.inner_regret_as_printed
# ρ(v*) ≤ ‖v*‖√T, on F(T, m) with u = (1, 1) and v* in the box. The slide omits constants and logarithms.
# T=64
# m is in real(0.01, 1)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'm': mpf("3")/mpf("10"),
    }
    t0 = mpf(1)
    t1 = inputs['m'].real
    t2 = total(t0, -t1)
    t3 = mpf(2)
    t4 = t2 / t3 if t3 else mp.nan
    t5 = mpf(-1)
    t6 = total(t5, -t1)
    t7 = t6 / t3 if t3 else mp.nan
    t8 = total(t0 * t4, t0 * t7)
    t9 = t8 * t8
    t10 = total(t0 * t7, t0 * t4)
    t11 = t10 * t10
    t12 = total(t9, t11)
    t13 = total(t9, t12)
    t14 = total(t11, t13)
    t15 = total(t9, t14)
    t16 = total(t11, t15)
    t17 = total(t9, t16)
    t18 = total(t11, t17)
    t19 = total(t9, t18)
    t20 = total(t11, t19)
    t21 = total(t9, t20)
    t22 = total(t11, t21)
    t23 = total(t9, t22)
    t24 = total(t11, t23)
    t25 = total(t9, t24)
    t26 = total(t11, t25)
    t27 = total(t9, t26)
    t28 = total(t11, t27)
    t29 = total(t9, t28)
    t30 = total(t11, t29)
    t31 = total(t9, t30)
    t32 = total(t11, t31)
    t33 = total(t9, t32)
    t34 = total(t11, t33)
    t35 = total(t9, t34)
    t36 = total(t11, t35)
    t37 = total(t9, t36)
    t38 = total(t11, t37)
    t39 = total(t9, t38)
    t40 = total(t11, t39)
    t41 = total(t9, t40)
    t42 = total(t11, t41)
    t43 = total(t9, t42)
    t44 = total(t11, t43)
    t45 = total(t9, t44)
    t46 = total(t11, t45)
    t47 = total(t9, t46)
    t48 = total(t11, t47)
    t49 = total(t9, t48)
    t50 = total(t11, t49)
    t51 = total(t9, t50)
    t52 = total(t11, t51)
    t53 = total(t9, t52)
    t54 = total(t11, t53)
    t55 = total(t9, t54)
    t56 = total(t11, t55)
    t57 = total(t9, t56)
    t58 = total(t11, t57)
    t59 = total(t9, t58)
    t60 = total(t11, t59)
    t61 = total(t9, t60)
    t62 = total(t11, t61)
    t63 = total(t9, t62)
    t64 = total(t11, t63)
    t65 = total(t9, t64)
    t66 = total(t11, t65)
    t67 = total(t9, t66)
    t68 = total(t11, t67)
    t69 = total(t9, t68)
    t70 = total(t11, t69)
    t71 = total(t9, t70)
    t72 = total(t11, t71)
    t73 = total(t9, t72)
    t74 = total(t11, t73)
    t75 = mp.sqrt(t74) if t74 >= 0 else mp.nan
    t76 = t0 / t75 if t75 else mp.nan
    t77 = total(t4 * t76, t7 * t76)
    t78 = total(t0, -t77)
    t79 = mp.log(t78) if t78 >= 0 else mp.nan
    t80 = mpf(1) / 2
    t81 = mp.log(t80) if t80 >= 0 else mp.nan
    t82 = mp.exp(capped(t81))
    t83 = mpf(0) if not any(map(mp.isnan, [t82])) else mp.nan
    t84 = mpf(-1) / 2
    t85 = t83 if t83 > t84 else t84 if t84 >= t83 else mp.nan
    t86 = t80 if t80 < t85 else t85 if t85 <= t80 else mp.nan
    t87 = t4 * t86
    t88 = t7 * t86
    t89 = total(t87, t88)
    t90 = total(t0, -t89)
    t91 = mp.log(t90) if t90 >= 0 else mp.nan
    t92 = total(t79, -t91)
    t93 = total(t7 * t76, t4 * t76)
    t94 = total(t0, -t93)
    t95 = mp.log(t94) if t94 >= 0 else mp.nan
    t96 = abs(t83)
    t97 = less(t80, t96)
    t98 = total(t4 * t86, t7 * t86)
    t99 = total(t0, -t98)
    t100 = t4 / t99 if t99 else mp.nan
    t101 = t100 / t3 if t3 else mp.nan
    t102 = t83 * t101
    t103 = mpf(0)
    t104 = less(t102, t103)
    t105 = t97 if t97 < t104 else t104 if t104 <= t97 else mp.nan
    t106 = t103 if t105 == 1 else t101 if t105 == 0 else mp.nan
    t107 = mpf(0) if not any(map(mp.isnan, [t106])) else mp.nan
    t108 = total(t0, -t107)
    t109 = t106 / t108 if t108 else mp.nan
    t110 = -t109
    t111 = mpf(5)
    t112 = t109 * t109
    t113 = total(t111, t112)
    t114 = t110 / t113 if t113 else mp.nan
    t115 = t84 if t84 > t114 else t114 if t114 >= t84 else mp.nan
    t116 = t80 if t80 < t115 else t115 if t115 <= t80 else mp.nan
    t117 = mp.log(t108) if t108 >= 0 else mp.nan
    t118 = total(t81, t117)
    t119 = mp.exp(capped(t118))
    t120 = t116 * t119
    t121 = t84 if t84 > t120 else t120 if t120 >= t84 else mp.nan
    t122 = t80 if t80 < t121 else t121 if t121 <= t80 else mp.nan
    t123 = t7 * t122
    t124 = t7 / t99 if t99 else mp.nan
    t125 = t124 / t3 if t3 else mp.nan
    t126 = t83 * t125
    t127 = less(t126, t103)
    t128 = t97 if t97 < t127 else t127 if t127 <= t97 else mp.nan
    t129 = t103 if t128 == 1 else t125 if t128 == 0 else mp.nan
    t130 = mpf(0) if not any(map(mp.isnan, [t129])) else mp.nan
    t131 = total(t0, -t130)
    t132 = t129 / t131 if t131 else mp.nan
    t133 = -t132
    t134 = t132 * t132
    t135 = total(t111, t134)
    t136 = t133 / t135 if t135 else mp.nan
    t137 = t84 if t84 > t136 else t136 if t136 >= t84 else mp.nan
    t138 = t80 if t80 < t137 else t137 if t137 <= t80 else mp.nan
    t139 = mp.log(t131) if t131 >= 0 else mp.nan
    t140 = total(t81, t139)
    t141 = mp.exp(capped(t140))
    t142 = t138 * t141
    t143 = t84 if t84 > t142 else t142 if t142 >= t84 else mp.nan
    t144 = t80 if t80 < t143 else t143 if t143 <= t80 else mp.nan
    t145 = t4 * t144
    t146 = total(t123, t145)
    t147 = total(t0, -t146)
    t148 = mp.log(t147) if t147 >= 0 else mp.nan
    t149 = total(t95, -t148)
    t150 = total(t92, t149)
    t151 = abs(t120)
    t152 = less(t80, t151)
    t153 = total(t7 * t122, t4 * t144)
    t154 = total(t0, -t153)
    t155 = t7 / t154 if t154 else mp.nan
    t156 = t155 / t3 if t3 else mp.nan
    t157 = t120 * t156
    t158 = less(t157, t103)
    t159 = t152 if t152 < t158 else t158 if t158 <= t152 else mp.nan
    t160 = t103 if t159 == 1 else t156 if t159 == 0 else mp.nan
    t161 = t116 * t160
    t162 = total(t0, -t161)
    t163 = t160 / t162 if t162 else mp.nan
    t164 = total(t109, t163)
    t165 = -t164
    t166 = t163 * t163
    t167 = total(t113, t166)
    t168 = t165 / t167 if t167 else mp.nan
    t169 = t84 if t84 > t168 else t168 if t168 >= t84 else mp.nan
    t170 = t80 if t80 < t169 else t169 if t169 <= t80 else mp.nan
    t171 = mp.log(t162) if t162 >= 0 else mp.nan
    t172 = total(t118, t171)
    t173 = mp.exp(capped(t172))
    t174 = t170 * t173
    t175 = t84 if t84 > t174 else t174 if t174 >= t84 else mp.nan
    t176 = t80 if t80 < t175 else t175 if t175 <= t80 else mp.nan
    t177 = t4 * t176
    t178 = abs(t142)
    t179 = less(t80, t178)
    t180 = t4 / t154 if t154 else mp.nan
    t181 = t180 / t3 if t3 else mp.nan
    t182 = t142 * t181
    t183 = less(t182, t103)
    t184 = t179 if t179 < t183 else t183 if t183 <= t179 else mp.nan
    t185 = t103 if t184 == 1 else t181 if t184 == 0 else mp.nan
    t186 = t138 * t185
    t187 = total(t0, -t186)
    t188 = t185 / t187 if t187 else mp.nan
    t189 = total(t132, t188)
    t190 = -t189
    t191 = t188 * t188
    t192 = total(t135, t191)
    t193 = t190 / t192 if t192 else mp.nan
    t194 = t84 if t84 > t193 else t193 if t193 >= t84 else mp.nan
    t195 = t80 if t80 < t194 else t194 if t194 <= t80 else mp.nan
    t196 = mp.log(t187) if t187 >= 0 else mp.nan
    t197 = total(t140, t196)
    t198 = mp.exp(capped(t197))
    t199 = t195 * t198
    t200 = t84 if t84 > t199 else t199 if t199 >= t84 else mp.nan
    t201 = t80 if t80 < t200 else t200 if t200 <= t80 else mp.nan
    t202 = t7 * t201
    t203 = total(t177, t202)
    t204 = total(t0, -t203)
    t205 = mp.log(t204) if t204 >= 0 else mp.nan
    t206 = total(t79, -t205)
    t207 = total(t150, t206)
    t208 = abs(t174)
    t209 = less(t80, t208)
    t210 = total(t4 * t176, t7 * t201)
    t211 = total(t0, -t210)
    t212 = t4 / t211 if t211 else mp.nan
    t213 = t212 / t3 if t3 else mp.nan
    t214 = t174 * t213
    t215 = less(t214, t103)
    t216 = t209 if t209 < t215 else t215 if t215 <= t209 else mp.nan
    t217 = t103 if t216 == 1 else t213 if t216 == 0 else mp.nan
    t218 = t170 * t217
    t219 = total(t0, -t218)
    t220 = t217 / t219 if t219 else mp.nan
    t221 = total(t164, t220)
    t222 = -t221
    t223 = t220 * t220
    t224 = total(t167, t223)
    t225 = t222 / t224 if t224 else mp.nan
    t226 = t84 if t84 > t225 else t225 if t225 >= t84 else mp.nan
    t227 = t80 if t80 < t226 else t226 if t226 <= t80 else mp.nan
    t228 = mp.log(t219) if t219 >= 0 else mp.nan
    t229 = total(t172, t228)
    t230 = mp.exp(capped(t229))
    t231 = t227 * t230
    t232 = t84 if t84 > t231 else t231 if t231 >= t84 else mp.nan
    t233 = t80 if t80 < t232 else t232 if t232 <= t80 else mp.nan
    t234 = t7 * t233
    t235 = abs(t199)
    t236 = less(t80, t235)
    t237 = t7 / t211 if t211 else mp.nan
    t238 = t237 / t3 if t3 else mp.nan
    t239 = t199 * t238
    t240 = less(t239, t103)
    t241 = t236 if t236 < t240 else t240 if t240 <= t236 else mp.nan
    t242 = t103 if t241 == 1 else t238 if t241 == 0 else mp.nan
    t243 = t195 * t242
    t244 = total(t0, -t243)
    t245 = t242 / t244 if t244 else mp.nan
    t246 = total(t189, t245)
    t247 = -t246
    t248 = t245 * t245
    t249 = total(t192, t248)
    t250 = t247 / t249 if t249 else mp.nan
    t251 = t84 if t84 > t250 else t250 if t250 >= t84 else mp.nan
    t252 = t80 if t80 < t251 else t251 if t251 <= t80 else mp.nan
    t253 = mp.log(t244) if t244 >= 0 else mp.nan
    t254 = total(t197, t253)
    t255 = mp.exp(capped(t254))
    t256 = t252 * t255
    t257 = t84 if t84 > t256 else t256 if t256 >= t84 else mp.nan
    t258 = t80 if t80 < t257 else t257 if t257 <= t80 else mp.nan
    t259 = t4 * t258
    t260 = total(t234, t259)
    t261 = total(t0, -t260)
    t262 = mp.log(t261) if t261 >= 0 else mp.nan
    t263 = total(t95, -t262)
    t264 = total(t207, t263)
    t265 = abs(t231)
    t266 = less(t80, t265)
    t267 = total(t7 * t233, t4 * t258)
    t268 = total(t0, -t267)
    t269 = t7 / t268 if t268 else mp.nan
    t270 = t269 / t3 if t3 else mp.nan
    t271 = t231 * t270
    t272 = less(t271, t103)
    t273 = t266 if t266 < t272 else t272 if t272 <= t266 else mp.nan
    t274 = t103 if t273 == 1 else t270 if t273 == 0 else mp.nan
    t275 = t227 * t274
    t276 = total(t0, -t275)
    t277 = t274 / t276 if t276 else mp.nan
    t278 = total(t221, t277)
    t279 = -t278
    t280 = t277 * t277
    t281 = total(t224, t280)
    t282 = t279 / t281 if t281 else mp.nan
    t283 = t84 if t84 > t282 else t282 if t282 >= t84 else mp.nan
    t284 = t80 if t80 < t283 else t283 if t283 <= t80 else mp.nan
    t285 = mp.log(t276) if t276 >= 0 else mp.nan
    t286 = total(t229, t285)
    t287 = mp.exp(capped(t286))
    t288 = t284 * t287
    t289 = t84 if t84 > t288 else t288 if t288 >= t84 else mp.nan
    t290 = t80 if t80 < t289 else t289 if t289 <= t80 else mp.nan
    t291 = t4 * t290
    t292 = abs(t256)
    t293 = less(t80, t292)
    t294 = t4 / t268 if t268 else mp.nan
    t295 = t294 / t3 if t3 else mp.nan
    t296 = t256 * t295
    t297 = less(t296, t103)
    t298 = t293 if t293 < t297 else t297 if t297 <= t293 else mp.nan
    t299 = t103 if t298 == 1 else t295 if t298 == 0 else mp.nan
    t300 = t252 * t299
    t301 = total(t0, -t300)
    t302 = t299 / t301 if t301 else mp.nan
    t303 = total(t246, t302)
    t304 = -t303
    t305 = t302 * t302
    t306 = total(t249, t305)
    t307 = t304 / t306 if t306 else mp.nan
    t308 = t84 if t84 > t307 else t307 if t307 >= t84 else mp.nan
    t309 = t80 if t80 < t308 else t308 if t308 <= t80 else mp.nan
    t310 = mp.log(t301) if t301 >= 0 else mp.nan
    t311 = total(t254, t310)
    t312 = mp.exp(capped(t311))
    t313 = t309 * t312
    t314 = t84 if t84 > t313 else t313 if t313 >= t84 else mp.nan
    t315 = t80 if t80 < t314 else t314 if t314 <= t80 else mp.nan
    t316 = t7 * t315
    t317 = total(t291, t316)
    t318 = total(t0, -t317)
    t319 = mp.log(t318) if t318 >= 0 else mp.nan
    t320 = total(t79, -t319)
    t321 = total(t264, t320)
    t322 = abs(t288)
    t323 = less(t80, t322)
    t324 = total(t4 * t290, t7 * t315)
    t325 = total(t0, -t324)
    t326 = t4 / t325 if t325 else mp.nan
    t327 = t326 / t3 if t3 else mp.nan
    t328 = t288 * t327
    t329 = less(t328, t103)
    t330 = t323 if t323 < t329 else t329 if t329 <= t323 else mp.nan
    t331 = t103 if t330 == 1 else t327 if t330 == 0 else mp.nan
    t332 = t284 * t331
    t333 = total(t0, -t332)
    t334 = t331 / t333 if t333 else mp.nan
    t335 = total(t278, t334)
    t336 = -t335
    t337 = t334 * t334
    t338 = total(t281, t337)
    t339 = t336 / t338 if t338 else mp.nan
    t340 = t84 if t84 > t339 else t339 if t339 >= t84 else mp.nan
    t341 = t80 if t80 < t340 else t340 if t340 <= t80 else mp.nan
    t342 = mp.log(t333) if t333 >= 0 else mp.nan
    t343 = total(t286, t342)
    t344 = mp.exp(capped(t343))
    t345 = t341 * t344
    t346 = t84 if t84 > t345 else t345 if t345 >= t84 else mp.nan
    t347 = t80 if t80 < t346 else t346 if t346 <= t80 else mp.nan
    t348 = t7 * t347
    t349 = abs(t313)
    t350 = less(t80, t349)
    t351 = t7 / t325 if t325 else mp.nan
    t352 = t351 / t3 if t3 else mp.nan
    t353 = t313 * t352
    t354 = less(t353, t103)
    t355 = t350 if t350 < t354 else t354 if t354 <= t350 else mp.nan
    t356 = t103 if t355 == 1 else t352 if t355 == 0 else mp.nan
    t357 = t309 * t356
    t358 = total(t0, -t357)
    t359 = t356 / t358 if t358 else mp.nan
    t360 = total(t303, t359)
    t361 = -t360
    t362 = t359 * t359
    t363 = total(t306, t362)
    t364 = t361 / t363 if t363 else mp.nan
    t365 = t84 if t84 > t364 else t364 if t364 >= t84 else mp.nan
    t366 = t80 if t80 < t365 else t365 if t365 <= t80 else mp.nan
    t367 = mp.log(t358) if t358 >= 0 else mp.nan
    t368 = total(t311, t367)
    t369 = mp.exp(capped(t368))
    t370 = t366 * t369
    t371 = t84 if t84 > t370 else t370 if t370 >= t84 else mp.nan
    t372 = t80 if t80 < t371 else t371 if t371 <= t80 else mp.nan
    t373 = t4 * t372
    t374 = total(t348, t373)
    t375 = total(t0, -t374)
    t376 = mp.log(t375) if t375 >= 0 else mp.nan
    t377 = total(t95, -t376)
    t378 = total(t321, t377)
    t379 = abs(t345)
    t380 = less(t80, t379)
    t381 = total(t7 * t347, t4 * t372)
    t382 = total(t0, -t381)
    t383 = t7 / t382 if t382 else mp.nan
    t384 = t383 / t3 if t3 else mp.nan
    t385 = t345 * t384
    t386 = less(t385, t103)
    t387 = t380 if t380 < t386 else t386 if t386 <= t380 else mp.nan
    t388 = t103 if t387 == 1 else t384 if t387 == 0 else mp.nan
    t389 = t341 * t388
    t390 = total(t0, -t389)
    t391 = t388 / t390 if t390 else mp.nan
    t392 = total(t335, t391)
    t393 = -t392
    t394 = t391 * t391
    t395 = total(t338, t394)
    t396 = t393 / t395 if t395 else mp.nan
    t397 = t84 if t84 > t396 else t396 if t396 >= t84 else mp.nan
    t398 = t80 if t80 < t397 else t397 if t397 <= t80 else mp.nan
    t399 = mp.log(t390) if t390 >= 0 else mp.nan
    t400 = total(t343, t399)
    t401 = mp.exp(capped(t400))
    t402 = t398 * t401
    t403 = t84 if t84 > t402 else t402 if t402 >= t84 else mp.nan
    t404 = t80 if t80 < t403 else t403 if t403 <= t80 else mp.nan
    t405 = t4 * t404
    t406 = abs(t370)
    t407 = less(t80, t406)
    t408 = t4 / t382 if t382 else mp.nan
    t409 = t408 / t3 if t3 else mp.nan
    t410 = t370 * t409
    t411 = less(t410, t103)
    t412 = t407 if t407 < t411 else t411 if t411 <= t407 else mp.nan
    t413 = t103 if t412 == 1 else t409 if t412 == 0 else mp.nan
    t414 = t366 * t413
    t415 = total(t0, -t414)
    t416 = t413 / t415 if t415 else mp.nan
    t417 = total(t360, t416)
    t418 = -t417
    t419 = t416 * t416
    t420 = total(t363, t419)
    t421 = t418 / t420 if t420 else mp.nan
    t422 = t84 if t84 > t421 else t421 if t421 >= t84 else mp.nan
    t423 = t80 if t80 < t422 else t422 if t422 <= t80 else mp.nan
    t424 = mp.log(t415) if t415 >= 0 else mp.nan
    t425 = total(t368, t424)
    t426 = mp.exp(capped(t425))
    t427 = t423 * t426
    t428 = t84 if t84 > t427 else t427 if t427 >= t84 else mp.nan
    t429 = t80 if t80 < t428 else t428 if t428 <= t80 else mp.nan
    t430 = t7 * t429
    t431 = total(t405, t430)
    t432 = total(t0, -t431)
    t433 = mp.log(t432) if t432 >= 0 else mp.nan
    t434 = total(t79, -t433)
    t435 = total(t378, t434)
    t436 = abs(t402)
    t437 = less(t80, t436)
    t438 = total(t4 * t404, t7 * t429)
    t439 = total(t0, -t438)
    t440 = t4 / t439 if t439 else mp.nan
    t441 = t440 / t3 if t3 else mp.nan
    t442 = t402 * t441
    t443 = less(t442, t103)
    t444 = t437 if t437 < t443 else t443 if t443 <= t437 else mp.nan
    t445 = t103 if t444 == 1 else t441 if t444 == 0 else mp.nan
    t446 = t398 * t445
    t447 = total(t0, -t446)
    t448 = t445 / t447 if t447 else mp.nan
    t449 = total(t392, t448)
    t450 = -t449
    t451 = t448 * t448
    t452 = total(t395, t451)
    t453 = t450 / t452 if t452 else mp.nan
    t454 = t84 if t84 > t453 else t453 if t453 >= t84 else mp.nan
    t455 = t80 if t80 < t454 else t454 if t454 <= t80 else mp.nan
    t456 = mp.log(t447) if t447 >= 0 else mp.nan
    t457 = total(t400, t456)
    t458 = mp.exp(capped(t457))
    t459 = t455 * t458
    t460 = t84 if t84 > t459 else t459 if t459 >= t84 else mp.nan
    t461 = t80 if t80 < t460 else t460 if t460 <= t80 else mp.nan
    t462 = t7 * t461
    t463 = abs(t427)
    t464 = less(t80, t463)
    t465 = t7 / t439 if t439 else mp.nan
    t466 = t465 / t3 if t3 else mp.nan
    t467 = t427 * t466
    t468 = less(t467, t103)
    t469 = t464 if t464 < t468 else t468 if t468 <= t464 else mp.nan
    t470 = t103 if t469 == 1 else t466 if t469 == 0 else mp.nan
    t471 = t423 * t470
    t472 = total(t0, -t471)
    t473 = t470 / t472 if t472 else mp.nan
    t474 = total(t417, t473)
    t475 = -t474
    t476 = t473 * t473
    t477 = total(t420, t476)
    t478 = t475 / t477 if t477 else mp.nan
    t479 = t84 if t84 > t478 else t478 if t478 >= t84 else mp.nan
    t480 = t80 if t80 < t479 else t479 if t479 <= t80 else mp.nan
    t481 = mp.log(t472) if t472 >= 0 else mp.nan
    t482 = total(t425, t481)
    t483 = mp.exp(capped(t482))
    t484 = t480 * t483
    t485 = t84 if t84 > t484 else t484 if t484 >= t84 else mp.nan
    t486 = t80 if t80 < t485 else t485 if t485 <= t80 else mp.nan
    t487 = t4 * t486
    t488 = total(t462, t487)
    t489 = total(t0, -t488)
    t490 = mp.log(t489) if t489 >= 0 else mp.nan
    t491 = total(t95, -t490)
    t492 = total(t435, t491)
    t493 = abs(t459)
    t494 = less(t80, t493)
    t495 = total(t7 * t461, t4 * t486)
    t496 = total(t0, -t495)
    t497 = t7 / t496 if t496 else mp.nan
    t498 = t497 / t3 if t3 else mp.nan
    t499 = t459 * t498
    t500 = less(t499, t103)
    t501 = t494 if t494 < t500 else t500 if t500 <= t494 else mp.nan
    t502 = t103 if t501 == 1 else t498 if t501 == 0 else mp.nan
    t503 = t455 * t502
    t504 = total(t0, -t503)
    t505 = t502 / t504 if t504 else mp.nan
    t506 = total(t449, t505)
    t507 = -t506
    t508 = t505 * t505
    t509 = total(t452, t508)
    t510 = t507 / t509 if t509 else mp.nan
    t511 = t84 if t84 > t510 else t510 if t510 >= t84 else mp.nan
    t512 = t80 if t80 < t511 else t511 if t511 <= t80 else mp.nan
    t513 = mp.log(t504) if t504 >= 0 else mp.nan
    t514 = total(t457, t513)
    t515 = mp.exp(capped(t514))
    t516 = t512 * t515
    t517 = t84 if t84 > t516 else t516 if t516 >= t84 else mp.nan
    t518 = t80 if t80 < t517 else t517 if t517 <= t80 else mp.nan
    t519 = t4 * t518
    t520 = abs(t484)
    t521 = less(t80, t520)
    t522 = t4 / t496 if t496 else mp.nan
    t523 = t522 / t3 if t3 else mp.nan
    t524 = t484 * t523
    t525 = less(t524, t103)
    t526 = t521 if t521 < t525 else t525 if t525 <= t521 else mp.nan
    t527 = t103 if t526 == 1 else t523 if t526 == 0 else mp.nan
    t528 = t480 * t527
    t529 = total(t0, -t528)
    t530 = t527 / t529 if t529 else mp.nan
    t531 = total(t474, t530)
    t532 = -t531
    t533 = t530 * t530
    t534 = total(t477, t533)
    t535 = t532 / t534 if t534 else mp.nan
    t536 = t84 if t84 > t535 else t535 if t535 >= t84 else mp.nan
    t537 = t80 if t80 < t536 else t536 if t536 <= t80 else mp.nan
    t538 = mp.log(t529) if t529 >= 0 else mp.nan
    t539 = total(t482, t538)
    t540 = mp.exp(capped(t539))
    t541 = t537 * t540
    t542 = t84 if t84 > t541 else t541 if t541 >= t84 else mp.nan
    t543 = t80 if t80 < t542 else t542 if t542 <= t80 else mp.nan
    t544 = t7 * t543
    t545 = total(t519, t544)
    t546 = total(t0, -t545)
    t547 = mp.log(t546) if t546 >= 0 else mp.nan
    t548 = total(t79, -t547)
    t549 = total(t492, t548)
    t550 = abs(t516)
    t551 = less(t80, t550)
    t552 = total(t4 * t518, t7 * t543)
    t553 = total(t0, -t552)
    t554 = t4 / t553 if t553 else mp.nan
    t555 = t554 / t3 if t3 else mp.nan
    t556 = t516 * t555
    t557 = less(t556, t103)
    t558 = t551 if t551 < t557 else t557 if t557 <= t551 else mp.nan
    t559 = t103 if t558 == 1 else t555 if t558 == 0 else mp.nan
    t560 = t512 * t559
    t561 = total(t0, -t560)
    t562 = t559 / t561 if t561 else mp.nan
    t563 = total(t506, t562)
    t564 = -t563
    t565 = t562 * t562
    t566 = total(t509, t565)
    t567 = t564 / t566 if t566 else mp.nan
    t568 = t84 if t84 > t567 else t567 if t567 >= t84 else mp.nan
    t569 = t80 if t80 < t568 else t568 if t568 <= t80 else mp.nan
    t570 = mp.log(t561) if t561 >= 0 else mp.nan
    t571 = total(t514, t570)
    t572 = mp.exp(capped(t571))
    t573 = t569 * t572
    t574 = t84 if t84 > t573 else t573 if t573 >= t84 else mp.nan
    t575 = t80 if t80 < t574 else t574 if t574 <= t80 else mp.nan
    t576 = t7 * t575
    t577 = abs(t541)
    t578 = less(t80, t577)
    t579 = t7 / t553 if t553 else mp.nan
    t580 = t579 / t3 if t3 else mp.nan
    t581 = t541 * t580
    t582 = less(t581, t103)
    t583 = t578 if t578 < t582 else t582 if t582 <= t578 else mp.nan
    t584 = t103 if t583 == 1 else t580 if t583 == 0 else mp.nan
    t585 = t537 * t584
    t586 = total(t0, -t585)
    t587 = t584 / t586 if t586 else mp.nan
    t588 = total(t531, t587)
    t589 = -t588
    t590 = t587 * t587
    t591 = total(t534, t590)
    t592 = t589 / t591 if t591 else mp.nan
    t593 = t84 if t84 > t592 else t592 if t592 >= t84 else mp.nan
    t594 = t80 if t80 < t593 else t593 if t593 <= t80 else mp.nan
    t595 = mp.log(t586) if t586 >= 0 else mp.nan
    t596 = total(t539, t595)
    t597 = mp.exp(capped(t596))
    t598 = t594 * t597
    t599 = t84 if t84 > t598 else t598 if t598 >= t84 else mp.nan
    t600 = t80 if t80 < t599 else t599 if t599 <= t80 else mp.nan
    t601 = t4 * t600
    t602 = total(t576, t601)
    t603 = total(t0, -t602)
    t604 = mp.log(t603) if t603 >= 0 else mp.nan
    t605 = total(t95, -t604)
    t606 = total(t549, t605)
    t607 = abs(t573)
    t608 = less(t80, t607)
    t609 = total(t7 * t575, t4 * t600)
    t610 = total(t0, -t609)
    t611 = t7 / t610 if t610 else mp.nan
    t612 = t611 / t3 if t3 else mp.nan
    t613 = t573 * t612
    t614 = less(t613, t103)
    t615 = t608 if t608 < t614 else t614 if t614 <= t608 else mp.nan
    t616 = t103 if t615 == 1 else t612 if t615 == 0 else mp.nan
    t617 = t569 * t616
    t618 = total(t0, -t617)
    t619 = t616 / t618 if t618 else mp.nan
    t620 = total(t563, t619)
    t621 = -t620
    t622 = t619 * t619
    t623 = total(t566, t622)
    t624 = t621 / t623 if t623 else mp.nan
    t625 = t84 if t84 > t624 else t624 if t624 >= t84 else mp.nan
    t626 = t80 if t80 < t625 else t625 if t625 <= t80 else mp.nan
    t627 = mp.log(t618) if t618 >= 0 else mp.nan
    t628 = total(t571, t627)
    t629 = mp.exp(capped(t628))
    t630 = t626 * t629
    t631 = t84 if t84 > t630 else t630 if t630 >= t84 else mp.nan
    t632 = t80 if t80 < t631 else t631 if t631 <= t80 else mp.nan
    t633 = t4 * t632
    t634 = abs(t598)
    t635 = less(t80, t634)
    t636 = t4 / t610 if t610 else mp.nan
    t637 = t636 / t3 if t3 else mp.nan
    t638 = t598 * t637
    t639 = less(t638, t103)
    t640 = t635 if t635 < t639 else t639 if t639 <= t635 else mp.nan
    t641 = t103 if t640 == 1 else t637 if t640 == 0 else mp.nan
    t642 = t594 * t641
    t643 = total(t0, -t642)
    t644 = t641 / t643 if t643 else mp.nan
    t645 = total(t588, t644)
    t646 = -t645
    t647 = t644 * t644
    t648 = total(t591, t647)
    t649 = t646 / t648 if t648 else mp.nan
    t650 = t84 if t84 > t649 else t649 if t649 >= t84 else mp.nan
    t651 = t80 if t80 < t650 else t650 if t650 <= t80 else mp.nan
    t652 = mp.log(t643) if t643 >= 0 else mp.nan
    t653 = total(t596, t652)
    t654 = mp.exp(capped(t653))
    t655 = t651 * t654
    t656 = t84 if t84 > t655 else t655 if t655 >= t84 else mp.nan
    t657 = t80 if t80 < t656 else t656 if t656 <= t80 else mp.nan
    t658 = t7 * t657
    t659 = total(t633, t658)
    t660 = total(t0, -t659)
    t661 = mp.log(t660) if t660 >= 0 else mp.nan
    t662 = total(t79, -t661)
    t663 = total(t606, t662)
    t664 = abs(t630)
    t665 = less(t80, t664)
    t666 = total(t4 * t632, t7 * t657)
    t667 = total(t0, -t666)
    t668 = t4 / t667 if t667 else mp.nan
    t669 = t668 / t3 if t3 else mp.nan
    t670 = t630 * t669
    t671 = less(t670, t103)
    t672 = t665 if t665 < t671 else t671 if t671 <= t665 else mp.nan
    t673 = t103 if t672 == 1 else t669 if t672 == 0 else mp.nan
    t674 = t626 * t673
    t675 = total(t0, -t674)
    t676 = t673 / t675 if t675 else mp.nan
    t677 = total(t620, t676)
    t678 = -t677
    t679 = t676 * t676
    t680 = total(t623, t679)
    t681 = t678 / t680 if t680 else mp.nan
    t682 = t84 if t84 > t681 else t681 if t681 >= t84 else mp.nan
    t683 = t80 if t80 < t682 else t682 if t682 <= t80 else mp.nan
    t684 = mp.log(t675) if t675 >= 0 else mp.nan
    t685 = total(t628, t684)
    t686 = mp.exp(capped(t685))
    t687 = t683 * t686
    t688 = t84 if t84 > t687 else t687 if t687 >= t84 else mp.nan
    t689 = t80 if t80 < t688 else t688 if t688 <= t80 else mp.nan
    t690 = t7 * t689
    t691 = abs(t655)
    t692 = less(t80, t691)
    t693 = t7 / t667 if t667 else mp.nan
    t694 = t693 / t3 if t3 else mp.nan
    t695 = t655 * t694
    t696 = less(t695, t103)
    t697 = t692 if t692 < t696 else t696 if t696 <= t692 else mp.nan
    t698 = t103 if t697 == 1 else t694 if t697 == 0 else mp.nan
    t699 = t651 * t698
    t700 = total(t0, -t699)
    t701 = t698 / t700 if t700 else mp.nan
    t702 = total(t645, t701)
    t703 = -t702
    t704 = t701 * t701
    t705 = total(t648, t704)
    t706 = t703 / t705 if t705 else mp.nan
    t707 = t84 if t84 > t706 else t706 if t706 >= t84 else mp.nan
    t708 = t80 if t80 < t707 else t707 if t707 <= t80 else mp.nan
    t709 = mp.log(t700) if t700 >= 0 else mp.nan
    t710 = total(t653, t709)
    t711 = mp.exp(capped(t710))
    t712 = t708 * t711
    t713 = t84 if t84 > t712 else t712 if t712 >= t84 else mp.nan
    t714 = t80 if t80 < t713 else t713 if t713 <= t80 else mp.nan
    t715 = t4 * t714
    t716 = total(t690, t715)
    t717 = total(t0, -t716)
    t718 = mp.log(t717) if t717 >= 0 else mp.nan
    t719 = total(t95, -t718)
    t720 = total(t663, t719)
    t721 = abs(t687)
    t722 = less(t80, t721)
    t723 = total(t7 * t689, t4 * t714)
    t724 = total(t0, -t723)
    t725 = t7 / t724 if t724 else mp.nan
    t726 = t725 / t3 if t3 else mp.nan
    t727 = t687 * t726
    t728 = less(t727, t103)
    t729 = t722 if t722 < t728 else t728 if t728 <= t722 else mp.nan
    t730 = t103 if t729 == 1 else t726 if t729 == 0 else mp.nan
    t731 = t683 * t730
    t732 = total(t0, -t731)
    t733 = t730 / t732 if t732 else mp.nan
    t734 = total(t677, t733)
    t735 = -t734
    t736 = t733 * t733
    t737 = total(t680, t736)
    t738 = t735 / t737 if t737 else mp.nan
    t739 = t84 if t84 > t738 else t738 if t738 >= t84 else mp.nan
    t740 = t80 if t80 < t739 else t739 if t739 <= t80 else mp.nan
    t741 = mp.log(t732) if t732 >= 0 else mp.nan
    t742 = total(t685, t741)
    t743 = mp.exp(capped(t742))
    t744 = t740 * t743
    t745 = t84 if t84 > t744 else t744 if t744 >= t84 else mp.nan
    t746 = t80 if t80 < t745 else t745 if t745 <= t80 else mp.nan
    t747 = t4 * t746
    t748 = abs(t712)
    t749 = less(t80, t748)
    t750 = t4 / t724 if t724 else mp.nan
    t751 = t750 / t3 if t3 else mp.nan
    t752 = t712 * t751
    t753 = less(t752, t103)
    t754 = t749 if t749 < t753 else t753 if t753 <= t749 else mp.nan
    t755 = t103 if t754 == 1 else t751 if t754 == 0 else mp.nan
    t756 = t708 * t755
    t757 = total(t0, -t756)
    t758 = t755 / t757 if t757 else mp.nan
    t759 = total(t702, t758)
    t760 = -t759
    t761 = t758 * t758
    t762 = total(t705, t761)
    t763 = t760 / t762 if t762 else mp.nan
    t764 = t84 if t84 > t763 else t763 if t763 >= t84 else mp.nan
    t765 = t80 if t80 < t764 else t764 if t764 <= t80 else mp.nan
    t766 = mp.log(t757) if t757 >= 0 else mp.nan
    t767 = total(t710, t766)
    t768 = mp.exp(capped(t767))
    t769 = t765 * t768
    t770 = t84 if t84 > t769 else t769 if t769 >= t84 else mp.nan
    t771 = t80 if t80 < t770 else t770 if t770 <= t80 else mp.nan
    t772 = t7 * t771
    t773 = total(t747, t772)
    t774 = total(t0, -t773)
    t775 = mp.log(t774) if t774 >= 0 else mp.nan
    t776 = total(t79, -t775)
    t777 = total(t720, t776)
    t778 = abs(t744)
    t779 = less(t80, t778)
    t780 = total(t4 * t746, t7 * t771)
    t781 = total(t0, -t780)
    t782 = t4 / t781 if t781 else mp.nan
    t783 = t782 / t3 if t3 else mp.nan
    t784 = t744 * t783
    t785 = less(t784, t103)
    t786 = t779 if t779 < t785 else t785 if t785 <= t779 else mp.nan
    t787 = t103 if t786 == 1 else t783 if t786 == 0 else mp.nan
    t788 = t740 * t787
    t789 = total(t0, -t788)
    t790 = t787 / t789 if t789 else mp.nan
    t791 = total(t734, t790)
    t792 = -t791
    t793 = t790 * t790
    t794 = total(t737, t793)
    t795 = t792 / t794 if t794 else mp.nan
    t796 = t84 if t84 > t795 else t795 if t795 >= t84 else mp.nan
    t797 = t80 if t80 < t796 else t796 if t796 <= t80 else mp.nan
    t798 = mp.log(t789) if t789 >= 0 else mp.nan
    t799 = total(t742, t798)
    t800 = mp.exp(capped(t799))
    t801 = t797 * t800
    t802 = t84 if t84 > t801 else t801 if t801 >= t84 else mp.nan
    t803 = t80 if t80 < t802 else t802 if t802 <= t80 else mp.nan
    t804 = t7 * t803
    t805 = abs(t769)
    t806 = less(t80, t805)
    t807 = t7 / t781 if t781 else mp.nan
    t808 = t807 / t3 if t3 else mp.nan
    t809 = t769 * t808
    t810 = less(t809, t103)
    t811 = t806 if t806 < t810 else t810 if t810 <= t806 else mp.nan
    t812 = t103 if t811 == 1 else t808 if t811 == 0 else mp.nan
    t813 = t765 * t812
    t814 = total(t0, -t813)
    t815 = t812 / t814 if t814 else mp.nan
    t816 = total(t759, t815)
    t817 = -t816
    t818 = t815 * t815
    t819 = total(t762, t818)
    t820 = t817 / t819 if t819 else mp.nan
    t821 = t84 if t84 > t820 else t820 if t820 >= t84 else mp.nan
    t822 = t80 if t80 < t821 else t821 if t821 <= t80 else mp.nan
    t823 = mp.log(t814) if t814 >= 0 else mp.nan
    t824 = total(t767, t823)
    t825 = mp.exp(capped(t824))
    t826 = t822 * t825
    t827 = t84 if t84 > t826 else t826 if t826 >= t84 else mp.nan
    t828 = t80 if t80 < t827 else t827 if t827 <= t80 else mp.nan
    t829 = t4 * t828
    t830 = total(t804, t829)
    t831 = total(t0, -t830)
    t832 = mp.log(t831) if t831 >= 0 else mp.nan
    t833 = total(t95, -t832)
    t834 = total(t777, t833)
    t835 = abs(t801)
    t836 = less(t80, t835)
    t837 = total(t7 * t803, t4 * t828)
    t838 = total(t0, -t837)
    t839 = t7 / t838 if t838 else mp.nan
    t840 = t839 / t3 if t3 else mp.nan
    t841 = t801 * t840
    t842 = less(t841, t103)
    t843 = t836 if t836 < t842 else t842 if t842 <= t836 else mp.nan
    t844 = t103 if t843 == 1 else t840 if t843 == 0 else mp.nan
    t845 = t797 * t844
    t846 = total(t0, -t845)
    t847 = t844 / t846 if t846 else mp.nan
    t848 = total(t791, t847)
    t849 = -t848
    t850 = t847 * t847
    t851 = total(t794, t850)
    t852 = t849 / t851 if t851 else mp.nan
    t853 = t84 if t84 > t852 else t852 if t852 >= t84 else mp.nan
    t854 = t80 if t80 < t853 else t853 if t853 <= t80 else mp.nan
    t855 = mp.log(t846) if t846 >= 0 else mp.nan
    t856 = total(t799, t855)
    t857 = mp.exp(capped(t856))
    t858 = t854 * t857
    t859 = t84 if t84 > t858 else t858 if t858 >= t84 else mp.nan
    t860 = t80 if t80 < t859 else t859 if t859 <= t80 else mp.nan
    t861 = t4 * t860
    t862 = abs(t826)
    t863 = less(t80, t862)
    t864 = t4 / t838 if t838 else mp.nan
    t865 = t864 / t3 if t3 else mp.nan
    t866 = t826 * t865
    t867 = less(t866, t103)
    t868 = t863 if t863 < t867 else t867 if t867 <= t863 else mp.nan
    t869 = t103 if t868 == 1 else t865 if t868 == 0 else mp.nan
    t870 = t822 * t869
    t871 = total(t0, -t870)
    t872 = t869 / t871 if t871 else mp.nan
    t873 = total(t816, t872)
    t874 = -t873
    t875 = t872 * t872
    t876 = total(t819, t875)
    t877 = t874 / t876 if t876 else mp.nan
    t878 = t84 if t84 > t877 else t877 if t877 >= t84 else mp.nan
    t879 = t80 if t80 < t878 else t878 if t878 <= t80 else mp.nan
    t880 = mp.log(t871) if t871 >= 0 else mp.nan
    t881 = total(t824, t880)
    t882 = mp.exp(capped(t881))
    t883 = t879 * t882
    t884 = t84 if t84 > t883 else t883 if t883 >= t84 else mp.nan
    t885 = t80 if t80 < t884 else t884 if t884 <= t80 else mp.nan
    t886 = t7 * t885
    t887 = total(t861, t886)
    t888 = total(t0, -t887)
    t889 = mp.log(t888) if t888 >= 0 else mp.nan
    t890 = total(t79, -t889)
    t891 = total(t834, t890)
    t892 = abs(t858)
    t893 = less(t80, t892)
    t894 = total(t4 * t860, t7 * t885)
    t895 = total(t0, -t894)
    t896 = t4 / t895 if t895 else mp.nan
    t897 = t896 / t3 if t3 else mp.nan
    t898 = t858 * t897
    t899 = less(t898, t103)
    t900 = t893 if t893 < t899 else t899 if t899 <= t893 else mp.nan
    t901 = t103 if t900 == 1 else t897 if t900 == 0 else mp.nan
    t902 = t854 * t901
    t903 = total(t0, -t902)
    t904 = t901 / t903 if t903 else mp.nan
    t905 = total(t848, t904)
    t906 = -t905
    t907 = t904 * t904
    t908 = total(t851, t907)
    t909 = t906 / t908 if t908 else mp.nan
    t910 = t84 if t84 > t909 else t909 if t909 >= t84 else mp.nan
    t911 = t80 if t80 < t910 else t910 if t910 <= t80 else mp.nan
    t912 = mp.log(t903) if t903 >= 0 else mp.nan
    t913 = total(t856, t912)
    t914 = mp.exp(capped(t913))
    t915 = t911 * t914
    t916 = t84 if t84 > t915 else t915 if t915 >= t84 else mp.nan
    t917 = t80 if t80 < t916 else t916 if t916 <= t80 else mp.nan
    t918 = t7 * t917
    t919 = abs(t883)
    t920 = less(t80, t919)
    t921 = t7 / t895 if t895 else mp.nan
    t922 = t921 / t3 if t3 else mp.nan
    t923 = t883 * t922
    t924 = less(t923, t103)
    t925 = t920 if t920 < t924 else t924 if t924 <= t920 else mp.nan
    t926 = t103 if t925 == 1 else t922 if t925 == 0 else mp.nan
    t927 = t879 * t926
    t928 = total(t0, -t927)
    t929 = t926 / t928 if t928 else mp.nan
    t930 = total(t873, t929)
    t931 = -t930
    t932 = t929 * t929
    t933 = total(t876, t932)
    t934 = t931 / t933 if t933 else mp.nan
    t935 = t84 if t84 > t934 else t934 if t934 >= t84 else mp.nan
    t936 = t80 if t80 < t935 else t935 if t935 <= t80 else mp.nan
    t937 = mp.log(t928) if t928 >= 0 else mp.nan
    t938 = total(t881, t937)
    t939 = mp.exp(capped(t938))
    t940 = t936 * t939
    t941 = t84 if t84 > t940 else t940 if t940 >= t84 else mp.nan
    t942 = t80 if t80 < t941 else t941 if t941 <= t80 else mp.nan
    t943 = t4 * t942
    t944 = total(t918, t943)
    t945 = total(t0, -t944)
    t946 = mp.log(t945) if t945 >= 0 else mp.nan
    t947 = total(t95, -t946)
    t948 = total(t891, t947)
    t949 = abs(t915)
    t950 = less(t80, t949)
    t951 = total(t7 * t917, t4 * t942)
    t952 = total(t0, -t951)
    t953 = t7 / t952 if t952 else mp.nan
    t954 = t953 / t3 if t3 else mp.nan
    t955 = t915 * t954
    t956 = less(t955, t103)
    t957 = t950 if t950 < t956 else t956 if t956 <= t950 else mp.nan
    t958 = t103 if t957 == 1 else t954 if t957 == 0 else mp.nan
    t959 = t911 * t958
    t960 = total(t0, -t959)
    t961 = t958 / t960 if t960 else mp.nan
    t962 = total(t905, t961)
    t963 = -t962
    t964 = t961 * t961
    t965 = total(t908, t964)
    t966 = t963 / t965 if t965 else mp.nan
    t967 = t84 if t84 > t966 else t966 if t966 >= t84 else mp.nan
    t968 = t80 if t80 < t967 else t967 if t967 <= t80 else mp.nan
    t969 = mp.log(t960) if t960 >= 0 else mp.nan
    t970 = total(t913, t969)
    t971 = mp.exp(capped(t970))
    t972 = t968 * t971
    t973 = t84 if t84 > t972 else t972 if t972 >= t84 else mp.nan
    t974 = t80 if t80 < t973 else t973 if t973 <= t80 else mp.nan
    t975 = t4 * t974
    t976 = abs(t940)
    t977 = less(t80, t976)
    t978 = t4 / t952 if t952 else mp.nan
    t979 = t978 / t3 if t3 else mp.nan
    t980 = t940 * t979
    t981 = less(t980, t103)
    t982 = t977 if t977 < t981 else t981 if t981 <= t977 else mp.nan
    t983 = t103 if t982 == 1 else t979 if t982 == 0 else mp.nan
    t984 = t936 * t983
    t985 = total(t0, -t984)
    t986 = t983 / t985 if t985 else mp.nan
    t987 = total(t930, t986)
    t988 = -t987
    t989 = t986 * t986
    t990 = total(t933, t989)
    t991 = t988 / t990 if t990 else mp.nan
    t992 = t84 if t84 > t991 else t991 if t991 >= t84 else mp.nan
    t993 = t80 if t80 < t992 else t992 if t992 <= t80 else mp.nan
    t994 = mp.log(t985) if t985 >= 0 else mp.nan
    t995 = total(t938, t994)
    t996 = mp.exp(capped(t995))
    t997 = t993 * t996
    t998 = t84 if t84 > t997 else t997 if t997 >= t84 else mp.nan
    t999 = t80 if t80 < t998 else t998 if t998 <= t80 else mp.nan
    t1000 = t7 * t999
    t1001 = total(t975, t1000)
    t1002 = total(t0, -t1001)
    t1003 = mp.log(t1002) if t1002 >= 0 else mp.nan
    t1004 = total(t79, -t1003)
    t1005 = total(t948, t1004)
    t1006 = abs(t972)
    t1007 = less(t80, t1006)
    t1008 = total(t4 * t974, t7 * t999)
    t1009 = total(t0, -t1008)
    t1010 = t4 / t1009 if t1009 else mp.nan
    t1011 = t1010 / t3 if t3 else mp.nan
    t1012 = t972 * t1011
    t1013 = less(t1012, t103)
    t1014 = t1007 if t1007 < t1013 else t1013 if t1013 <= t1007 else mp.nan
    t1015 = t103 if t1014 == 1 else t1011 if t1014 == 0 else mp.nan
    t1016 = t968 * t1015
    t1017 = total(t0, -t1016)
    t1018 = t1015 / t1017 if t1017 else mp.nan
    t1019 = total(t962, t1018)
    t1020 = -t1019
    t1021 = t1018 * t1018
    t1022 = total(t965, t1021)
    t1023 = t1020 / t1022 if t1022 else mp.nan
    t1024 = t84 if t84 > t1023 else t1023 if t1023 >= t84 else mp.nan
    t1025 = t80 if t80 < t1024 else t1024 if t1024 <= t80 else mp.nan
    t1026 = mp.log(t1017) if t1017 >= 0 else mp.nan
    t1027 = total(t970, t1026)
    t1028 = mp.exp(capped(t1027))
    t1029 = t1025 * t1028
    t1030 = t84 if t84 > t1029 else t1029 if t1029 >= t84 else mp.nan
    t1031 = t80 if t80 < t1030 else t1030 if t1030 <= t80 else mp.nan
    t1032 = t7 * t1031
    t1033 = abs(t997)
    t1034 = less(t80, t1033)
    t1035 = t7 / t1009 if t1009 else mp.nan
    t1036 = t1035 / t3 if t3 else mp.nan
    t1037 = t997 * t1036
    t1038 = less(t1037, t103)
    t1039 = t1034 if t1034 < t1038 else t1038 if t1038 <= t1034 else mp.nan
    t1040 = t103 if t1039 == 1 else t1036 if t1039 == 0 else mp.nan
    t1041 = t993 * t1040
    t1042 = total(t0, -t1041)
    t1043 = t1040 / t1042 if t1042 else mp.nan
    t1044 = total(t987, t1043)
    t1045 = -t1044
    t1046 = t1043 * t1043
    t1047 = total(t990, t1046)
    t1048 = t1045 / t1047 if t1047 else mp.nan
    t1049 = t84 if t84 > t1048 else t1048 if t1048 >= t84 else mp.nan
    t1050 = t80 if t80 < t1049 else t1049 if t1049 <= t80 else mp.nan
    t1051 = mp.log(t1042) if t1042 >= 0 else mp.nan
    t1052 = total(t995, t1051)
    t1053 = mp.exp(capped(t1052))
    t1054 = t1050 * t1053
    t1055 = t84 if t84 > t1054 else t1054 if t1054 >= t84 else mp.nan
    t1056 = t80 if t80 < t1055 else t1055 if t1055 <= t80 else mp.nan
    t1057 = t4 * t1056
    t1058 = total(t1032, t1057)
    t1059 = total(t0, -t1058)
    t1060 = mp.log(t1059) if t1059 >= 0 else mp.nan
    t1061 = total(t95, -t1060)
    t1062 = total(t1005, t1061)
    t1063 = abs(t1029)
    t1064 = less(t80, t1063)
    t1065 = total(t7 * t1031, t4 * t1056)
    t1066 = total(t0, -t1065)
    t1067 = t7 / t1066 if t1066 else mp.nan
    t1068 = t1067 / t3 if t3 else mp.nan
    t1069 = t1029 * t1068
    t1070 = less(t1069, t103)
    t1071 = t1064 if t1064 < t1070 else t1070 if t1070 <= t1064 else mp.nan
    t1072 = t103 if t1071 == 1 else t1068 if t1071 == 0 else mp.nan
    t1073 = t1025 * t1072
    t1074 = total(t0, -t1073)
    t1075 = t1072 / t1074 if t1074 else mp.nan
    t1076 = total(t1019, t1075)
    t1077 = -t1076
    t1078 = t1075 * t1075
    t1079 = total(t1022, t1078)
    t1080 = t1077 / t1079 if t1079 else mp.nan
    t1081 = t84 if t84 > t1080 else t1080 if t1080 >= t84 else mp.nan
    t1082 = t80 if t80 < t1081 else t1081 if t1081 <= t80 else mp.nan
    t1083 = mp.log(t1074) if t1074 >= 0 else mp.nan
    t1084 = total(t1027, t1083)
    t1085 = mp.exp(capped(t1084))
    t1086 = t1082 * t1085
    t1087 = t84 if t84 > t1086 else t1086 if t1086 >= t84 else mp.nan
    t1088 = t80 if t80 < t1087 else t1087 if t1087 <= t80 else mp.nan
    t1089 = t4 * t1088
    t1090 = abs(t1054)
    t1091 = less(t80, t1090)
    t1092 = t4 / t1066 if t1066 else mp.nan
    t1093 = t1092 / t3 if t3 else mp.nan
    t1094 = t1054 * t1093
    t1095 = less(t1094, t103)
    t1096 = t1091 if t1091 < t1095 else t1095 if t1095 <= t1091 else mp.nan
    t1097 = t103 if t1096 == 1 else t1093 if t1096 == 0 else mp.nan
    t1098 = t1050 * t1097
    t1099 = total(t0, -t1098)
    t1100 = t1097 / t1099 if t1099 else mp.nan
    t1101 = total(t1044, t1100)
    t1102 = -t1101
    t1103 = t1100 * t1100
    t1104 = total(t1047, t1103)
    t1105 = t1102 / t1104 if t1104 else mp.nan
    t1106 = t84 if t84 > t1105 else t1105 if t1105 >= t84 else mp.nan
    t1107 = t80 if t80 < t1106 else t1106 if t1106 <= t80 else mp.nan
    t1108 = mp.log(t1099) if t1099 >= 0 else mp.nan
    t1109 = total(t1052, t1108)
    t1110 = mp.exp(capped(t1109))
    t1111 = t1107 * t1110
    t1112 = t84 if t84 > t1111 else t1111 if t1111 >= t84 else mp.nan
    t1113 = t80 if t80 < t1112 else t1112 if t1112 <= t80 else mp.nan
    t1114 = t7 * t1113
    t1115 = total(t1089, t1114)
    t1116 = total(t0, -t1115)
    t1117 = mp.log(t1116) if t1116 >= 0 else mp.nan
    t1118 = total(t79, -t1117)
    t1119 = total(t1062, t1118)
    t1120 = abs(t1086)
    t1121 = less(t80, t1120)
    t1122 = total(t4 * t1088, t7 * t1113)
    t1123 = total(t0, -t1122)
    t1124 = t4 / t1123 if t1123 else mp.nan
    t1125 = t1124 / t3 if t3 else mp.nan
    t1126 = t1086 * t1125
    t1127 = less(t1126, t103)
    t1128 = t1121 if t1121 < t1127 else t1127 if t1127 <= t1121 else mp.nan
    t1129 = t103 if t1128 == 1 else t1125 if t1128 == 0 else mp.nan
    t1130 = t1082 * t1129
    t1131 = total(t0, -t1130)
    t1132 = t1129 / t1131 if t1131 else mp.nan
    t1133 = total(t1076, t1132)
    t1134 = -t1133
    t1135 = t1132 * t1132
    t1136 = total(t1079, t1135)
    t1137 = t1134 / t1136 if t1136 else mp.nan
    t1138 = t84 if t84 > t1137 else t1137 if t1137 >= t84 else mp.nan
    t1139 = t80 if t80 < t1138 else t1138 if t1138 <= t80 else mp.nan
    t1140 = mp.log(t1131) if t1131 >= 0 else mp.nan
    t1141 = total(t1084, t1140)
    t1142 = mp.exp(capped(t1141))
    t1143 = t1139 * t1142
    t1144 = t84 if t84 > t1143 else t1143 if t1143 >= t84 else mp.nan
    t1145 = t80 if t80 < t1144 else t1144 if t1144 <= t80 else mp.nan
    t1146 = t7 * t1145
    t1147 = abs(t1111)
    t1148 = less(t80, t1147)
    t1149 = t7 / t1123 if t1123 else mp.nan
    t1150 = t1149 / t3 if t3 else mp.nan
    t1151 = t1111 * t1150
    t1152 = less(t1151, t103)
    t1153 = t1148 if t1148 < t1152 else t1152 if t1152 <= t1148 else mp.nan
    t1154 = t103 if t1153 == 1 else t1150 if t1153 == 0 else mp.nan
    t1155 = t1107 * t1154
    t1156 = total(t0, -t1155)
    t1157 = t1154 / t1156 if t1156 else mp.nan
    t1158 = total(t1101, t1157)
    t1159 = -t1158
    t1160 = t1157 * t1157
    t1161 = total(t1104, t1160)
    t1162 = t1159 / t1161 if t1161 else mp.nan
    t1163 = t84 if t84 > t1162 else t1162 if t1162 >= t84 else mp.nan
    t1164 = t80 if t80 < t1163 else t1163 if t1163 <= t80 else mp.nan
    t1165 = mp.log(t1156) if t1156 >= 0 else mp.nan
    t1166 = total(t1109, t1165)
    t1167 = mp.exp(capped(t1166))
    t1168 = t1164 * t1167
    t1169 = t84 if t84 > t1168 else t1168 if t1168 >= t84 else mp.nan
    t1170 = t80 if t80 < t1169 else t1169 if t1169 <= t80 else mp.nan
    t1171 = t4 * t1170
    t1172 = total(t1146, t1171)
    t1173 = total(t0, -t1172)
    t1174 = mp.log(t1173) if t1173 >= 0 else mp.nan
    t1175 = total(t95, -t1174)
    t1176 = total(t1119, t1175)
    t1177 = abs(t1143)
    t1178 = less(t80, t1177)
    t1179 = total(t7 * t1145, t4 * t1170)
    t1180 = total(t0, -t1179)
    t1181 = t7 / t1180 if t1180 else mp.nan
    t1182 = t1181 / t3 if t3 else mp.nan
    t1183 = t1143 * t1182
    t1184 = less(t1183, t103)
    t1185 = t1178 if t1178 < t1184 else t1184 if t1184 <= t1178 else mp.nan
    t1186 = t103 if t1185 == 1 else t1182 if t1185 == 0 else mp.nan
    t1187 = t1139 * t1186
    t1188 = total(t0, -t1187)
    t1189 = t1186 / t1188 if t1188 else mp.nan
    t1190 = total(t1133, t1189)
    t1191 = -t1190
    t1192 = t1189 * t1189
    t1193 = total(t1136, t1192)
    t1194 = t1191 / t1193 if t1193 else mp.nan
    t1195 = t84 if t84 > t1194 else t1194 if t1194 >= t84 else mp.nan
    t1196 = t80 if t80 < t1195 else t1195 if t1195 <= t80 else mp.nan
    t1197 = mp.log(t1188) if t1188 >= 0 else mp.nan
    t1198 = total(t1141, t1197)
    t1199 = mp.exp(capped(t1198))
    t1200 = t1196 * t1199
    t1201 = t84 if t84 > t1200 else t1200 if t1200 >= t84 else mp.nan
    t1202 = t80 if t80 < t1201 else t1201 if t1201 <= t80 else mp.nan
    t1203 = t4 * t1202
    t1204 = abs(t1168)
    t1205 = less(t80, t1204)
    t1206 = t4 / t1180 if t1180 else mp.nan
    t1207 = t1206 / t3 if t3 else mp.nan
    t1208 = t1168 * t1207
    t1209 = less(t1208, t103)
    t1210 = t1205 if t1205 < t1209 else t1209 if t1209 <= t1205 else mp.nan
    t1211 = t103 if t1210 == 1 else t1207 if t1210 == 0 else mp.nan
    t1212 = t1164 * t1211
    t1213 = total(t0, -t1212)
    t1214 = t1211 / t1213 if t1213 else mp.nan
    t1215 = total(t1158, t1214)
    t1216 = -t1215
    t1217 = t1214 * t1214
    t1218 = total(t1161, t1217)
    t1219 = t1216 / t1218 if t1218 else mp.nan
    t1220 = t84 if t84 > t1219 else t1219 if t1219 >= t84 else mp.nan
    t1221 = t80 if t80 < t1220 else t1220 if t1220 <= t80 else mp.nan
    t1222 = mp.log(t1213) if t1213 >= 0 else mp.nan
    t1223 = total(t1166, t1222)
    t1224 = mp.exp(capped(t1223))
    t1225 = t1221 * t1224
    t1226 = t84 if t84 > t1225 else t1225 if t1225 >= t84 else mp.nan
    t1227 = t80 if t80 < t1226 else t1226 if t1226 <= t80 else mp.nan
    t1228 = t7 * t1227
    t1229 = total(t1203, t1228)
    t1230 = total(t0, -t1229)
    t1231 = mp.log(t1230) if t1230 >= 0 else mp.nan
    t1232 = total(t79, -t1231)
    t1233 = total(t1176, t1232)
    t1234 = abs(t1200)
    t1235 = less(t80, t1234)
    t1236 = total(t4 * t1202, t7 * t1227)
    t1237 = total(t0, -t1236)
    t1238 = t4 / t1237 if t1237 else mp.nan
    t1239 = t1238 / t3 if t3 else mp.nan
    t1240 = t1200 * t1239
    t1241 = less(t1240, t103)
    t1242 = t1235 if t1235 < t1241 else t1241 if t1241 <= t1235 else mp.nan
    t1243 = t103 if t1242 == 1 else t1239 if t1242 == 0 else mp.nan
    t1244 = t1196 * t1243
    t1245 = total(t0, -t1244)
    t1246 = t1243 / t1245 if t1245 else mp.nan
    t1247 = total(t1190, t1246)
    t1248 = -t1247
    t1249 = t1246 * t1246
    t1250 = total(t1193, t1249)
    t1251 = t1248 / t1250 if t1250 else mp.nan
    t1252 = t84 if t84 > t1251 else t1251 if t1251 >= t84 else mp.nan
    t1253 = t80 if t80 < t1252 else t1252 if t1252 <= t80 else mp.nan
    t1254 = mp.log(t1245) if t1245 >= 0 else mp.nan
    t1255 = total(t1198, t1254)
    t1256 = mp.exp(capped(t1255))
    t1257 = t1253 * t1256
    t1258 = t84 if t84 > t1257 else t1257 if t1257 >= t84 else mp.nan
    t1259 = t80 if t80 < t1258 else t1258 if t1258 <= t80 else mp.nan
    t1260 = t7 * t1259
    t1261 = abs(t1225)
    t1262 = less(t80, t1261)
    t1263 = t7 / t1237 if t1237 else mp.nan
    t1264 = t1263 / t3 if t3 else mp.nan
    t1265 = t1225 * t1264
    t1266 = less(t1265, t103)
    t1267 = t1262 if t1262 < t1266 else t1266 if t1266 <= t1262 else mp.nan
    t1268 = t103 if t1267 == 1 else t1264 if t1267 == 0 else mp.nan
    t1269 = t1221 * t1268
    t1270 = total(t0, -t1269)
    t1271 = t1268 / t1270 if t1270 else mp.nan
    t1272 = total(t1215, t1271)
    t1273 = -t1272
    t1274 = t1271 * t1271
    t1275 = total(t1218, t1274)
    t1276 = t1273 / t1275 if t1275 else mp.nan
    t1277 = t84 if t84 > t1276 else t1276 if t1276 >= t84 else mp.nan
    t1278 = t80 if t80 < t1277 else t1277 if t1277 <= t80 else mp.nan
    t1279 = mp.log(t1270) if t1270 >= 0 else mp.nan
    t1280 = total(t1223, t1279)
    t1281 = mp.exp(capped(t1280))
    t1282 = t1278 * t1281
    t1283 = t84 if t84 > t1282 else t1282 if t1282 >= t84 else mp.nan
    t1284 = t80 if t80 < t1283 else t1283 if t1283 <= t80 else mp.nan
    t1285 = t4 * t1284
    t1286 = total(t1260, t1285)
    t1287 = total(t0, -t1286)
    t1288 = mp.log(t1287) if t1287 >= 0 else mp.nan
    t1289 = total(t95, -t1288)
    t1290 = total(t1233, t1289)
    t1291 = abs(t1257)
    t1292 = less(t80, t1291)
    t1293 = total(t7 * t1259, t4 * t1284)
    t1294 = total(t0, -t1293)
    t1295 = t7 / t1294 if t1294 else mp.nan
    t1296 = t1295 / t3 if t3 else mp.nan
    t1297 = t1257 * t1296
    t1298 = less(t1297, t103)
    t1299 = t1292 if t1292 < t1298 else t1298 if t1298 <= t1292 else mp.nan
    t1300 = t103 if t1299 == 1 else t1296 if t1299 == 0 else mp.nan
    t1301 = t1253 * t1300
    t1302 = total(t0, -t1301)
    t1303 = t1300 / t1302 if t1302 else mp.nan
    t1304 = total(t1247, t1303)
    t1305 = -t1304
    t1306 = t1303 * t1303
    t1307 = total(t1250, t1306)
    t1308 = t1305 / t1307 if t1307 else mp.nan
    t1309 = t84 if t84 > t1308 else t1308 if t1308 >= t84 else mp.nan
    t1310 = t80 if t80 < t1309 else t1309 if t1309 <= t80 else mp.nan
    t1311 = mp.log(t1302) if t1302 >= 0 else mp.nan
    t1312 = total(t1255, t1311)
    t1313 = mp.exp(capped(t1312))
    t1314 = t1310 * t1313
    t1315 = t84 if t84 > t1314 else t1314 if t1314 >= t84 else mp.nan
    t1316 = t80 if t80 < t1315 else t1315 if t1315 <= t80 else mp.nan
    t1317 = t4 * t1316
    t1318 = abs(t1282)
    t1319 = less(t80, t1318)
    t1320 = t4 / t1294 if t1294 else mp.nan
    t1321 = t1320 / t3 if t3 else mp.nan
    t1322 = t1282 * t1321
    t1323 = less(t1322, t103)
    t1324 = t1319 if t1319 < t1323 else t1323 if t1323 <= t1319 else mp.nan
    t1325 = t103 if t1324 == 1 else t1321 if t1324 == 0 else mp.nan
    t1326 = t1278 * t1325
    t1327 = total(t0, -t1326)
    t1328 = t1325 / t1327 if t1327 else mp.nan
    t1329 = total(t1272, t1328)
    t1330 = -t1329
    t1331 = t1328 * t1328
    t1332 = total(t1275, t1331)
    t1333 = t1330 / t1332 if t1332 else mp.nan
    t1334 = t84 if t84 > t1333 else t1333 if t1333 >= t84 else mp.nan
    t1335 = t80 if t80 < t1334 else t1334 if t1334 <= t80 else mp.nan
    t1336 = mp.log(t1327) if t1327 >= 0 else mp.nan
    t1337 = total(t1280, t1336)
    t1338 = mp.exp(capped(t1337))
    t1339 = t1335 * t1338
    t1340 = t84 if t84 > t1339 else t1339 if t1339 >= t84 else mp.nan
    t1341 = t80 if t80 < t1340 else t1340 if t1340 <= t80 else mp.nan
    t1342 = t7 * t1341
    t1343 = total(t1317, t1342)
    t1344 = total(t0, -t1343)
    t1345 = mp.log(t1344) if t1344 >= 0 else mp.nan
    t1346 = total(t79, -t1345)
    t1347 = total(t1290, t1346)
    t1348 = abs(t1314)
    t1349 = less(t80, t1348)
    t1350 = total(t4 * t1316, t7 * t1341)
    t1351 = total(t0, -t1350)
    t1352 = t4 / t1351 if t1351 else mp.nan
    t1353 = t1352 / t3 if t3 else mp.nan
    t1354 = t1314 * t1353
    t1355 = less(t1354, t103)
    t1356 = t1349 if t1349 < t1355 else t1355 if t1355 <= t1349 else mp.nan
    t1357 = t103 if t1356 == 1 else t1353 if t1356 == 0 else mp.nan
    t1358 = t1310 * t1357
    t1359 = total(t0, -t1358)
    t1360 = t1357 / t1359 if t1359 else mp.nan
    t1361 = total(t1304, t1360)
    t1362 = -t1361
    t1363 = t1360 * t1360
    t1364 = total(t1307, t1363)
    t1365 = t1362 / t1364 if t1364 else mp.nan
    t1366 = t84 if t84 > t1365 else t1365 if t1365 >= t84 else mp.nan
    t1367 = t80 if t80 < t1366 else t1366 if t1366 <= t80 else mp.nan
    t1368 = mp.log(t1359) if t1359 >= 0 else mp.nan
    t1369 = total(t1312, t1368)
    t1370 = mp.exp(capped(t1369))
    t1371 = t1367 * t1370
    t1372 = t84 if t84 > t1371 else t1371 if t1371 >= t84 else mp.nan
    t1373 = t80 if t80 < t1372 else t1372 if t1372 <= t80 else mp.nan
    t1374 = t7 * t1373
    t1375 = abs(t1339)
    t1376 = less(t80, t1375)
    t1377 = t7 / t1351 if t1351 else mp.nan
    t1378 = t1377 / t3 if t3 else mp.nan
    t1379 = t1339 * t1378
    t1380 = less(t1379, t103)
    t1381 = t1376 if t1376 < t1380 else t1380 if t1380 <= t1376 else mp.nan
    t1382 = t103 if t1381 == 1 else t1378 if t1381 == 0 else mp.nan
    t1383 = t1335 * t1382
    t1384 = total(t0, -t1383)
    t1385 = t1382 / t1384 if t1384 else mp.nan
    t1386 = total(t1329, t1385)
    t1387 = -t1386
    t1388 = t1385 * t1385
    t1389 = total(t1332, t1388)
    t1390 = t1387 / t1389 if t1389 else mp.nan
    t1391 = t84 if t84 > t1390 else t1390 if t1390 >= t84 else mp.nan
    t1392 = t80 if t80 < t1391 else t1391 if t1391 <= t80 else mp.nan
    t1393 = mp.log(t1384) if t1384 >= 0 else mp.nan
    t1394 = total(t1337, t1393)
    t1395 = mp.exp(capped(t1394))
    t1396 = t1392 * t1395
    t1397 = t84 if t84 > t1396 else t1396 if t1396 >= t84 else mp.nan
    t1398 = t80 if t80 < t1397 else t1397 if t1397 <= t80 else mp.nan
    t1399 = t4 * t1398
    t1400 = total(t1374, t1399)
    t1401 = total(t0, -t1400)
    t1402 = mp.log(t1401) if t1401 >= 0 else mp.nan
    t1403 = total(t95, -t1402)
    t1404 = total(t1347, t1403)
    t1405 = abs(t1371)
    t1406 = less(t80, t1405)
    t1407 = total(t7 * t1373, t4 * t1398)
    t1408 = total(t0, -t1407)
    t1409 = t7 / t1408 if t1408 else mp.nan
    t1410 = t1409 / t3 if t3 else mp.nan
    t1411 = t1371 * t1410
    t1412 = less(t1411, t103)
    t1413 = t1406 if t1406 < t1412 else t1412 if t1412 <= t1406 else mp.nan
    t1414 = t103 if t1413 == 1 else t1410 if t1413 == 0 else mp.nan
    t1415 = t1367 * t1414
    t1416 = total(t0, -t1415)
    t1417 = t1414 / t1416 if t1416 else mp.nan
    t1418 = total(t1361, t1417)
    t1419 = -t1418
    t1420 = t1417 * t1417
    t1421 = total(t1364, t1420)
    t1422 = t1419 / t1421 if t1421 else mp.nan
    t1423 = t84 if t84 > t1422 else t1422 if t1422 >= t84 else mp.nan
    t1424 = t80 if t80 < t1423 else t1423 if t1423 <= t80 else mp.nan
    t1425 = mp.log(t1416) if t1416 >= 0 else mp.nan
    t1426 = total(t1369, t1425)
    t1427 = mp.exp(capped(t1426))
    t1428 = t1424 * t1427
    t1429 = t84 if t84 > t1428 else t1428 if t1428 >= t84 else mp.nan
    t1430 = t80 if t80 < t1429 else t1429 if t1429 <= t80 else mp.nan
    t1431 = t4 * t1430
    t1432 = abs(t1396)
    t1433 = less(t80, t1432)
    t1434 = t4 / t1408 if t1408 else mp.nan
    t1435 = t1434 / t3 if t3 else mp.nan
    t1436 = t1396 * t1435
    t1437 = less(t1436, t103)
    t1438 = t1433 if t1433 < t1437 else t1437 if t1437 <= t1433 else mp.nan
    t1439 = t103 if t1438 == 1 else t1435 if t1438 == 0 else mp.nan
    t1440 = t1392 * t1439
    t1441 = total(t0, -t1440)
    t1442 = t1439 / t1441 if t1441 else mp.nan
    t1443 = total(t1386, t1442)
    t1444 = -t1443
    t1445 = t1442 * t1442
    t1446 = total(t1389, t1445)
    t1447 = t1444 / t1446 if t1446 else mp.nan
    t1448 = t84 if t84 > t1447 else t1447 if t1447 >= t84 else mp.nan
    t1449 = t80 if t80 < t1448 else t1448 if t1448 <= t80 else mp.nan
    t1450 = mp.log(t1441) if t1441 >= 0 else mp.nan
    t1451 = total(t1394, t1450)
    t1452 = mp.exp(capped(t1451))
    t1453 = t1449 * t1452
    t1454 = t84 if t84 > t1453 else t1453 if t1453 >= t84 else mp.nan
    t1455 = t80 if t80 < t1454 else t1454 if t1454 <= t80 else mp.nan
    t1456 = t7 * t1455
    t1457 = total(t1431, t1456)
    t1458 = total(t0, -t1457)
    t1459 = mp.log(t1458) if t1458 >= 0 else mp.nan
    t1460 = total(t79, -t1459)
    t1461 = total(t1404, t1460)
    t1462 = abs(t1428)
    t1463 = less(t80, t1462)
    t1464 = total(t4 * t1430, t7 * t1455)
    t1465 = total(t0, -t1464)
    t1466 = t4 / t1465 if t1465 else mp.nan
    t1467 = t1466 / t3 if t3 else mp.nan
    t1468 = t1428 * t1467
    t1469 = less(t1468, t103)
    t1470 = t1463 if t1463 < t1469 else t1469 if t1469 <= t1463 else mp.nan
    t1471 = t103 if t1470 == 1 else t1467 if t1470 == 0 else mp.nan
    t1472 = t1424 * t1471
    t1473 = total(t0, -t1472)
    t1474 = t1471 / t1473 if t1473 else mp.nan
    t1475 = total(t1418, t1474)
    t1476 = -t1475
    t1477 = t1474 * t1474
    t1478 = total(t1421, t1477)
    t1479 = t1476 / t1478 if t1478 else mp.nan
    t1480 = t84 if t84 > t1479 else t1479 if t1479 >= t84 else mp.nan
    t1481 = t80 if t80 < t1480 else t1480 if t1480 <= t80 else mp.nan
    t1482 = mp.log(t1473) if t1473 >= 0 else mp.nan
    t1483 = total(t1426, t1482)
    t1484 = mp.exp(capped(t1483))
    t1485 = t1481 * t1484
    t1486 = t84 if t84 > t1485 else t1485 if t1485 >= t84 else mp.nan
    t1487 = t80 if t80 < t1486 else t1486 if t1486 <= t80 else mp.nan
    t1488 = t7 * t1487
    t1489 = abs(t1453)
    t1490 = less(t80, t1489)
    t1491 = t7 / t1465 if t1465 else mp.nan
    t1492 = t1491 / t3 if t3 else mp.nan
    t1493 = t1453 * t1492
    t1494 = less(t1493, t103)
    t1495 = t1490 if t1490 < t1494 else t1494 if t1494 <= t1490 else mp.nan
    t1496 = t103 if t1495 == 1 else t1492 if t1495 == 0 else mp.nan
    t1497 = t1449 * t1496
    t1498 = total(t0, -t1497)
    t1499 = t1496 / t1498 if t1498 else mp.nan
    t1500 = total(t1443, t1499)
    t1501 = -t1500
    t1502 = t1499 * t1499
    t1503 = total(t1446, t1502)
    t1504 = t1501 / t1503 if t1503 else mp.nan
    t1505 = t84 if t84 > t1504 else t1504 if t1504 >= t84 else mp.nan
    t1506 = t80 if t80 < t1505 else t1505 if t1505 <= t80 else mp.nan
    t1507 = mp.log(t1498) if t1498 >= 0 else mp.nan
    t1508 = total(t1451, t1507)
    t1509 = mp.exp(capped(t1508))
    t1510 = t1506 * t1509
    t1511 = t84 if t84 > t1510 else t1510 if t1510 >= t84 else mp.nan
    t1512 = t80 if t80 < t1511 else t1511 if t1511 <= t80 else mp.nan
    t1513 = t4 * t1512
    t1514 = total(t1488, t1513)
    t1515 = total(t0, -t1514)
    t1516 = mp.log(t1515) if t1515 >= 0 else mp.nan
    t1517 = total(t95, -t1516)
    t1518 = total(t1461, t1517)
    t1519 = abs(t1485)
    t1520 = less(t80, t1519)
    t1521 = total(t7 * t1487, t4 * t1512)
    t1522 = total(t0, -t1521)
    t1523 = t7 / t1522 if t1522 else mp.nan
    t1524 = t1523 / t3 if t3 else mp.nan
    t1525 = t1485 * t1524
    t1526 = less(t1525, t103)
    t1527 = t1520 if t1520 < t1526 else t1526 if t1526 <= t1520 else mp.nan
    t1528 = t103 if t1527 == 1 else t1524 if t1527 == 0 else mp.nan
    t1529 = t1481 * t1528
    t1530 = total(t0, -t1529)
    t1531 = t1528 / t1530 if t1530 else mp.nan
    t1532 = total(t1475, t1531)
    t1533 = -t1532
    t1534 = t1531 * t1531
    t1535 = total(t1478, t1534)
    t1536 = t1533 / t1535 if t1535 else mp.nan
    t1537 = t84 if t84 > t1536 else t1536 if t1536 >= t84 else mp.nan
    t1538 = t80 if t80 < t1537 else t1537 if t1537 <= t80 else mp.nan
    t1539 = mp.log(t1530) if t1530 >= 0 else mp.nan
    t1540 = total(t1483, t1539)
    t1541 = mp.exp(capped(t1540))
    t1542 = t1538 * t1541
    t1543 = t84 if t84 > t1542 else t1542 if t1542 >= t84 else mp.nan
    t1544 = t80 if t80 < t1543 else t1543 if t1543 <= t80 else mp.nan
    t1545 = t4 * t1544
    t1546 = abs(t1510)
    t1547 = less(t80, t1546)
    t1548 = t4 / t1522 if t1522 else mp.nan
    t1549 = t1548 / t3 if t3 else mp.nan
    t1550 = t1510 * t1549
    t1551 = less(t1550, t103)
    t1552 = t1547 if t1547 < t1551 else t1551 if t1551 <= t1547 else mp.nan
    t1553 = t103 if t1552 == 1 else t1549 if t1552 == 0 else mp.nan
    t1554 = t1506 * t1553
    t1555 = total(t0, -t1554)
    t1556 = t1553 / t1555 if t1555 else mp.nan
    t1557 = total(t1500, t1556)
    t1558 = -t1557
    t1559 = t1556 * t1556
    t1560 = total(t1503, t1559)
    t1561 = t1558 / t1560 if t1560 else mp.nan
    t1562 = t84 if t84 > t1561 else t1561 if t1561 >= t84 else mp.nan
    t1563 = t80 if t80 < t1562 else t1562 if t1562 <= t80 else mp.nan
    t1564 = mp.log(t1555) if t1555 >= 0 else mp.nan
    t1565 = total(t1508, t1564)
    t1566 = mp.exp(capped(t1565))
    t1567 = t1563 * t1566
    t1568 = t84 if t84 > t1567 else t1567 if t1567 >= t84 else mp.nan
    t1569 = t80 if t80 < t1568 else t1568 if t1568 <= t80 else mp.nan
    t1570 = t7 * t1569
    t1571 = total(t1545, t1570)
    t1572 = total(t0, -t1571)
    t1573 = mp.log(t1572) if t1572 >= 0 else mp.nan
    t1574 = total(t79, -t1573)
    t1575 = total(t1518, t1574)
    t1576 = abs(t1542)
    t1577 = less(t80, t1576)
    t1578 = total(t4 * t1544, t7 * t1569)
    t1579 = total(t0, -t1578)
    t1580 = t4 / t1579 if t1579 else mp.nan
    t1581 = t1580 / t3 if t3 else mp.nan
    t1582 = t1542 * t1581
    t1583 = less(t1582, t103)
    t1584 = t1577 if t1577 < t1583 else t1583 if t1583 <= t1577 else mp.nan
    t1585 = t103 if t1584 == 1 else t1581 if t1584 == 0 else mp.nan
    t1586 = t1538 * t1585
    t1587 = total(t0, -t1586)
    t1588 = t1585 / t1587 if t1587 else mp.nan
    t1589 = total(t1532, t1588)
    t1590 = -t1589
    t1591 = t1588 * t1588
    t1592 = total(t1535, t1591)
    t1593 = t1590 / t1592 if t1592 else mp.nan
    t1594 = t84 if t84 > t1593 else t1593 if t1593 >= t84 else mp.nan
    t1595 = t80 if t80 < t1594 else t1594 if t1594 <= t80 else mp.nan
    t1596 = mp.log(t1587) if t1587 >= 0 else mp.nan
    t1597 = total(t1540, t1596)
    t1598 = mp.exp(capped(t1597))
    t1599 = t1595 * t1598
    t1600 = t84 if t84 > t1599 else t1599 if t1599 >= t84 else mp.nan
    t1601 = t80 if t80 < t1600 else t1600 if t1600 <= t80 else mp.nan
    t1602 = t7 * t1601
    t1603 = abs(t1567)
    t1604 = less(t80, t1603)
    t1605 = t7 / t1579 if t1579 else mp.nan
    t1606 = t1605 / t3 if t3 else mp.nan
    t1607 = t1567 * t1606
    t1608 = less(t1607, t103)
    t1609 = t1604 if t1604 < t1608 else t1608 if t1608 <= t1604 else mp.nan
    t1610 = t103 if t1609 == 1 else t1606 if t1609 == 0 else mp.nan
    t1611 = t1563 * t1610
    t1612 = total(t0, -t1611)
    t1613 = t1610 / t1612 if t1612 else mp.nan
    t1614 = total(t1557, t1613)
    t1615 = -t1614
    t1616 = t1613 * t1613
    t1617 = total(t1560, t1616)
    t1618 = t1615 / t1617 if t1617 else mp.nan
    t1619 = t84 if t84 > t1618 else t1618 if t1618 >= t84 else mp.nan
    t1620 = t80 if t80 < t1619 else t1619 if t1619 <= t80 else mp.nan
    t1621 = mp.log(t1612) if t1612 >= 0 else mp.nan
    t1622 = total(t1565, t1621)
    t1623 = mp.exp(capped(t1622))
    t1624 = t1620 * t1623
    t1625 = t84 if t84 > t1624 else t1624 if t1624 >= t84 else mp.nan
    t1626 = t80 if t80 < t1625 else t1625 if t1625 <= t80 else mp.nan
    t1627 = t4 * t1626
    t1628 = total(t1602, t1627)
    t1629 = total(t0, -t1628)
    t1630 = mp.log(t1629) if t1629 >= 0 else mp.nan
    t1631 = total(t95, -t1630)
    t1632 = total(t1575, t1631)
    t1633 = abs(t1599)
    t1634 = less(t80, t1633)
    t1635 = total(t7 * t1601, t4 * t1626)
    t1636 = total(t0, -t1635)
    t1637 = t7 / t1636 if t1636 else mp.nan
    t1638 = t1637 / t3 if t3 else mp.nan
    t1639 = t1599 * t1638
    t1640 = less(t1639, t103)
    t1641 = t1634 if t1634 < t1640 else t1640 if t1640 <= t1634 else mp.nan
    t1642 = t103 if t1641 == 1 else t1638 if t1641 == 0 else mp.nan
    t1643 = t1595 * t1642
    t1644 = total(t0, -t1643)
    t1645 = t1642 / t1644 if t1644 else mp.nan
    t1646 = total(t1589, t1645)
    t1647 = -t1646
    t1648 = t1645 * t1645
    t1649 = total(t1592, t1648)
    t1650 = t1647 / t1649 if t1649 else mp.nan
    t1651 = t84 if t84 > t1650 else t1650 if t1650 >= t84 else mp.nan
    t1652 = t80 if t80 < t1651 else t1651 if t1651 <= t80 else mp.nan
    t1653 = mp.log(t1644) if t1644 >= 0 else mp.nan
    t1654 = total(t1597, t1653)
    t1655 = mp.exp(capped(t1654))
    t1656 = t1652 * t1655
    t1657 = t84 if t84 > t1656 else t1656 if t1656 >= t84 else mp.nan
    t1658 = t80 if t80 < t1657 else t1657 if t1657 <= t80 else mp.nan
    t1659 = t4 * t1658
    t1660 = abs(t1624)
    t1661 = less(t80, t1660)
    t1662 = t4 / t1636 if t1636 else mp.nan
    t1663 = t1662 / t3 if t3 else mp.nan
    t1664 = t1624 * t1663
    t1665 = less(t1664, t103)
    t1666 = t1661 if t1661 < t1665 else t1665 if t1665 <= t1661 else mp.nan
    t1667 = t103 if t1666 == 1 else t1663 if t1666 == 0 else mp.nan
    t1668 = t1620 * t1667
    t1669 = total(t0, -t1668)
    t1670 = t1667 / t1669 if t1669 else mp.nan
    t1671 = total(t1614, t1670)
    t1672 = -t1671
    t1673 = t1670 * t1670
    t1674 = total(t1617, t1673)
    t1675 = t1672 / t1674 if t1674 else mp.nan
    t1676 = t84 if t84 > t1675 else t1675 if t1675 >= t84 else mp.nan
    t1677 = t80 if t80 < t1676 else t1676 if t1676 <= t80 else mp.nan
    t1678 = mp.log(t1669) if t1669 >= 0 else mp.nan
    t1679 = total(t1622, t1678)
    t1680 = mp.exp(capped(t1679))
    t1681 = t1677 * t1680
    t1682 = t84 if t84 > t1681 else t1681 if t1681 >= t84 else mp.nan
    t1683 = t80 if t80 < t1682 else t1682 if t1682 <= t80 else mp.nan
    t1684 = t7 * t1683
    t1685 = total(t1659, t1684)
    t1686 = total(t0, -t1685)
    t1687 = mp.log(t1686) if t1686 >= 0 else mp.nan
    t1688 = total(t79, -t1687)
    t1689 = total(t1632, t1688)
    t1690 = abs(t1656)
    t1691 = less(t80, t1690)
    t1692 = total(t4 * t1658, t7 * t1683)
    t1693 = total(t0, -t1692)
    t1694 = t4 / t1693 if t1693 else mp.nan
    t1695 = t1694 / t3 if t3 else mp.nan
    t1696 = t1656 * t1695
    t1697 = less(t1696, t103)
    t1698 = t1691 if t1691 < t1697 else t1697 if t1697 <= t1691 else mp.nan
    t1699 = t103 if t1698 == 1 else t1695 if t1698 == 0 else mp.nan
    t1700 = t1652 * t1699
    t1701 = total(t0, -t1700)
    t1702 = t1699 / t1701 if t1701 else mp.nan
    t1703 = total(t1646, t1702)
    t1704 = -t1703
    t1705 = t1702 * t1702
    t1706 = total(t1649, t1705)
    t1707 = t1704 / t1706 if t1706 else mp.nan
    t1708 = t84 if t84 > t1707 else t1707 if t1707 >= t84 else mp.nan
    t1709 = t80 if t80 < t1708 else t1708 if t1708 <= t80 else mp.nan
    t1710 = mp.log(t1701) if t1701 >= 0 else mp.nan
    t1711 = total(t1654, t1710)
    t1712 = mp.exp(capped(t1711))
    t1713 = t1709 * t1712
    t1714 = t84 if t84 > t1713 else t1713 if t1713 >= t84 else mp.nan
    t1715 = t80 if t80 < t1714 else t1714 if t1714 <= t80 else mp.nan
    t1716 = t7 * t1715
    t1717 = abs(t1681)
    t1718 = less(t80, t1717)
    t1719 = t7 / t1693 if t1693 else mp.nan
    t1720 = t1719 / t3 if t3 else mp.nan
    t1721 = t1681 * t1720
    t1722 = less(t1721, t103)
    t1723 = t1718 if t1718 < t1722 else t1722 if t1722 <= t1718 else mp.nan
    t1724 = t103 if t1723 == 1 else t1720 if t1723 == 0 else mp.nan
    t1725 = t1677 * t1724
    t1726 = total(t0, -t1725)
    t1727 = t1724 / t1726 if t1726 else mp.nan
    t1728 = total(t1671, t1727)
    t1729 = -t1728
    t1730 = t1727 * t1727
    t1731 = total(t1674, t1730)
    t1732 = t1729 / t1731 if t1731 else mp.nan
    t1733 = t84 if t84 > t1732 else t1732 if t1732 >= t84 else mp.nan
    t1734 = t80 if t80 < t1733 else t1733 if t1733 <= t80 else mp.nan
    t1735 = mp.log(t1726) if t1726 >= 0 else mp.nan
    t1736 = total(t1679, t1735)
    t1737 = mp.exp(capped(t1736))
    t1738 = t1734 * t1737
    t1739 = t84 if t84 > t1738 else t1738 if t1738 >= t84 else mp.nan
    t1740 = t80 if t80 < t1739 else t1739 if t1739 <= t80 else mp.nan
    t1741 = t4 * t1740
    t1742 = total(t1716, t1741)
    t1743 = total(t0, -t1742)
    t1744 = mp.log(t1743) if t1743 >= 0 else mp.nan
    t1745 = total(t95, -t1744)
    t1746 = total(t1689, t1745)
    t1747 = abs(t1713)
    t1748 = less(t80, t1747)
    t1749 = total(t7 * t1715, t4 * t1740)
    t1750 = total(t0, -t1749)
    t1751 = t7 / t1750 if t1750 else mp.nan
    t1752 = t1751 / t3 if t3 else mp.nan
    t1753 = t1713 * t1752
    t1754 = less(t1753, t103)
    t1755 = t1748 if t1748 < t1754 else t1754 if t1754 <= t1748 else mp.nan
    t1756 = t103 if t1755 == 1 else t1752 if t1755 == 0 else mp.nan
    t1757 = t1709 * t1756
    t1758 = total(t0, -t1757)
    t1759 = t1756 / t1758 if t1758 else mp.nan
    t1760 = total(t1703, t1759)
    t1761 = -t1760
    t1762 = t1759 * t1759
    t1763 = total(t1706, t1762)
    t1764 = t1761 / t1763 if t1763 else mp.nan
    t1765 = t84 if t84 > t1764 else t1764 if t1764 >= t84 else mp.nan
    t1766 = t80 if t80 < t1765 else t1765 if t1765 <= t80 else mp.nan
    t1767 = mp.log(t1758) if t1758 >= 0 else mp.nan
    t1768 = total(t1711, t1767)
    t1769 = mp.exp(capped(t1768))
    t1770 = t1766 * t1769
    t1771 = t84 if t84 > t1770 else t1770 if t1770 >= t84 else mp.nan
    t1772 = t80 if t80 < t1771 else t1771 if t1771 <= t80 else mp.nan
    t1773 = t4 * t1772
    t1774 = abs(t1738)
    t1775 = less(t80, t1774)
    t1776 = t4 / t1750 if t1750 else mp.nan
    t1777 = t1776 / t3 if t3 else mp.nan
    t1778 = t1738 * t1777
    t1779 = less(t1778, t103)
    t1780 = t1775 if t1775 < t1779 else t1779 if t1779 <= t1775 else mp.nan
    t1781 = t103 if t1780 == 1 else t1777 if t1780 == 0 else mp.nan
    t1782 = t1734 * t1781
    t1783 = total(t0, -t1782)
    t1784 = t1781 / t1783 if t1783 else mp.nan
    t1785 = total(t1728, t1784)
    t1786 = -t1785
    t1787 = t1784 * t1784
    t1788 = total(t1731, t1787)
    t1789 = t1786 / t1788 if t1788 else mp.nan
    t1790 = t84 if t84 > t1789 else t1789 if t1789 >= t84 else mp.nan
    t1791 = t80 if t80 < t1790 else t1790 if t1790 <= t80 else mp.nan
    t1792 = mp.log(t1783) if t1783 >= 0 else mp.nan
    t1793 = total(t1736, t1792)
    t1794 = mp.exp(capped(t1793))
    t1795 = t1791 * t1794
    t1796 = t84 if t84 > t1795 else t1795 if t1795 >= t84 else mp.nan
    t1797 = t80 if t80 < t1796 else t1796 if t1796 <= t80 else mp.nan
    t1798 = t7 * t1797
    t1799 = total(t1773, t1798)
    t1800 = total(t0, -t1799)
    t1801 = mp.log(t1800) if t1800 >= 0 else mp.nan
    t1802 = total(t79, -t1801)
    t1803 = total(t1746, t1802)
    t1804 = abs(t1770)
    t1805 = less(t80, t1804)
    t1806 = total(t4 * t1772, t7 * t1797)
    t1807 = total(t0, -t1806)
    t1808 = t4 / t1807 if t1807 else mp.nan
    t1809 = t1808 / t3 if t3 else mp.nan
    t1810 = t1770 * t1809
    t1811 = less(t1810, t103)
    t1812 = t1805 if t1805 < t1811 else t1811 if t1811 <= t1805 else mp.nan
    t1813 = t103 if t1812 == 1 else t1809 if t1812 == 0 else mp.nan
    t1814 = t1766 * t1813
    t1815 = total(t0, -t1814)
    t1816 = t1813 / t1815 if t1815 else mp.nan
    t1817 = total(t1760, t1816)
    t1818 = -t1817
    t1819 = t1816 * t1816
    t1820 = total(t1763, t1819)
    t1821 = t1818 / t1820 if t1820 else mp.nan
    t1822 = t84 if t84 > t1821 else t1821 if t1821 >= t84 else mp.nan
    t1823 = t80 if t80 < t1822 else t1822 if t1822 <= t80 else mp.nan
    t1824 = mp.log(t1815) if t1815 >= 0 else mp.nan
    t1825 = total(t1768, t1824)
    t1826 = mp.exp(capped(t1825))
    t1827 = t1823 * t1826
    t1828 = t84 if t84 > t1827 else t1827 if t1827 >= t84 else mp.nan
    t1829 = t80 if t80 < t1828 else t1828 if t1828 <= t80 else mp.nan
    t1830 = t7 * t1829
    t1831 = abs(t1795)
    t1832 = less(t80, t1831)
    t1833 = t7 / t1807 if t1807 else mp.nan
    t1834 = t1833 / t3 if t3 else mp.nan
    t1835 = t1795 * t1834
    t1836 = less(t1835, t103)
    t1837 = t1832 if t1832 < t1836 else t1836 if t1836 <= t1832 else mp.nan
    t1838 = t103 if t1837 == 1 else t1834 if t1837 == 0 else mp.nan
    t1839 = t1791 * t1838
    t1840 = total(t0, -t1839)
    t1841 = t1838 / t1840 if t1840 else mp.nan
    t1842 = total(t1785, t1841)
    t1843 = -t1842
    t1844 = t1841 * t1841
    t1845 = total(t1788, t1844)
    t1846 = t1843 / t1845 if t1845 else mp.nan
    t1847 = t84 if t84 > t1846 else t1846 if t1846 >= t84 else mp.nan
    t1848 = t80 if t80 < t1847 else t1847 if t1847 <= t80 else mp.nan
    t1849 = mp.log(t1840) if t1840 >= 0 else mp.nan
    t1850 = total(t1793, t1849)
    t1851 = mp.exp(capped(t1850))
    t1852 = t1848 * t1851
    t1853 = t84 if t84 > t1852 else t1852 if t1852 >= t84 else mp.nan
    t1854 = t80 if t80 < t1853 else t1853 if t1853 <= t80 else mp.nan
    t1855 = t4 * t1854
    t1856 = total(t1830, t1855)
    t1857 = total(t0, -t1856)
    t1858 = mp.log(t1857) if t1857 >= 0 else mp.nan
    t1859 = total(t95, -t1858)
    t1860 = total(t1803, t1859)
    t1861 = abs(t1827)
    t1862 = less(t80, t1861)
    t1863 = total(t7 * t1829, t4 * t1854)
    t1864 = total(t0, -t1863)
    t1865 = t7 / t1864 if t1864 else mp.nan
    t1866 = t1865 / t3 if t3 else mp.nan
    t1867 = t1827 * t1866
    t1868 = less(t1867, t103)
    t1869 = t1862 if t1862 < t1868 else t1868 if t1868 <= t1862 else mp.nan
    t1870 = t103 if t1869 == 1 else t1866 if t1869 == 0 else mp.nan
    t1871 = t1823 * t1870
    t1872 = total(t0, -t1871)
    t1873 = t1870 / t1872 if t1872 else mp.nan
    t1874 = total(t1817, t1873)
    t1875 = -t1874
    t1876 = t1873 * t1873
    t1877 = total(t1820, t1876)
    t1878 = t1875 / t1877 if t1877 else mp.nan
    t1879 = t84 if t84 > t1878 else t1878 if t1878 >= t84 else mp.nan
    t1880 = t80 if t80 < t1879 else t1879 if t1879 <= t80 else mp.nan
    t1881 = mp.log(t1872) if t1872 >= 0 else mp.nan
    t1882 = total(t1825, t1881)
    t1883 = mp.exp(capped(t1882))
    t1884 = t1880 * t1883
    t1885 = t84 if t84 > t1884 else t1884 if t1884 >= t84 else mp.nan
    t1886 = t80 if t80 < t1885 else t1885 if t1885 <= t80 else mp.nan
    t1887 = t4 * t1886
    t1888 = abs(t1852)
    t1889 = less(t80, t1888)
    t1890 = t4 / t1864 if t1864 else mp.nan
    t1891 = t1890 / t3 if t3 else mp.nan
    t1892 = t1852 * t1891
    t1893 = less(t1892, t103)
    t1894 = t1889 if t1889 < t1893 else t1893 if t1893 <= t1889 else mp.nan
    t1895 = t103 if t1894 == 1 else t1891 if t1894 == 0 else mp.nan
    t1896 = t1848 * t1895
    t1897 = total(t0, -t1896)
    t1898 = t1895 / t1897 if t1897 else mp.nan
    t1899 = total(t1842, t1898)
    t1900 = -t1899
    t1901 = t1898 * t1898
    t1902 = total(t1845, t1901)
    t1903 = t1900 / t1902 if t1902 else mp.nan
    t1904 = t84 if t84 > t1903 else t1903 if t1903 >= t84 else mp.nan
    t1905 = t80 if t80 < t1904 else t1904 if t1904 <= t80 else mp.nan
    t1906 = mp.log(t1897) if t1897 >= 0 else mp.nan
    t1907 = total(t1850, t1906)
    t1908 = mp.exp(capped(t1907))
    t1909 = t1905 * t1908
    t1910 = t84 if t84 > t1909 else t1909 if t1909 >= t84 else mp.nan
    t1911 = t80 if t80 < t1910 else t1910 if t1910 <= t80 else mp.nan
    t1912 = t7 * t1911
    t1913 = total(t1887, t1912)
    t1914 = total(t0, -t1913)
    t1915 = mp.log(t1914) if t1914 >= 0 else mp.nan
    t1916 = total(t79, -t1915)
    t1917 = total(t1860, t1916)
    t1918 = abs(t1884)
    t1919 = less(t80, t1918)
    t1920 = total(t4 * t1886, t7 * t1911)
    t1921 = total(t0, -t1920)
    t1922 = t4 / t1921 if t1921 else mp.nan
    t1923 = t1922 / t3 if t3 else mp.nan
    t1924 = t1884 * t1923
    t1925 = less(t1924, t103)
    t1926 = t1919 if t1919 < t1925 else t1925 if t1925 <= t1919 else mp.nan
    t1927 = t103 if t1926 == 1 else t1923 if t1926 == 0 else mp.nan
    t1928 = t1880 * t1927
    t1929 = total(t0, -t1928)
    t1930 = t1927 / t1929 if t1929 else mp.nan
    t1931 = total(t1874, t1930)
    t1932 = -t1931
    t1933 = t1930 * t1930
    t1934 = total(t1877, t1933)
    t1935 = t1932 / t1934 if t1934 else mp.nan
    t1936 = t84 if t84 > t1935 else t1935 if t1935 >= t84 else mp.nan
    t1937 = t80 if t80 < t1936 else t1936 if t1936 <= t80 else mp.nan
    t1938 = mp.log(t1929) if t1929 >= 0 else mp.nan
    t1939 = total(t1882, t1938)
    t1940 = mp.exp(capped(t1939))
    t1941 = t1937 * t1940
    t1942 = t84 if t84 > t1941 else t1941 if t1941 >= t84 else mp.nan
    t1943 = t80 if t80 < t1942 else t1942 if t1942 <= t80 else mp.nan
    t1944 = t7 * t1943
    t1945 = abs(t1909)
    t1946 = less(t80, t1945)
    t1947 = t7 / t1921 if t1921 else mp.nan
    t1948 = t1947 / t3 if t3 else mp.nan
    t1949 = t1909 * t1948
    t1950 = less(t1949, t103)
    t1951 = t1946 if t1946 < t1950 else t1950 if t1950 <= t1946 else mp.nan
    t1952 = t103 if t1951 == 1 else t1948 if t1951 == 0 else mp.nan
    t1953 = t1905 * t1952
    t1954 = total(t0, -t1953)
    t1955 = t1952 / t1954 if t1954 else mp.nan
    t1956 = total(t1899, t1955)
    t1957 = -t1956
    t1958 = t1955 * t1955
    t1959 = total(t1902, t1958)
    t1960 = t1957 / t1959 if t1959 else mp.nan
    t1961 = t84 if t84 > t1960 else t1960 if t1960 >= t84 else mp.nan
    t1962 = t80 if t80 < t1961 else t1961 if t1961 <= t80 else mp.nan
    t1963 = mp.log(t1954) if t1954 >= 0 else mp.nan
    t1964 = total(t1907, t1963)
    t1965 = mp.exp(capped(t1964))
    t1966 = t1962 * t1965
    t1967 = t84 if t84 > t1966 else t1966 if t1966 >= t84 else mp.nan
    t1968 = t80 if t80 < t1967 else t1967 if t1967 <= t80 else mp.nan
    t1969 = t4 * t1968
    t1970 = total(t1944, t1969)
    t1971 = total(t0, -t1970)
    t1972 = mp.log(t1971) if t1971 >= 0 else mp.nan
    t1973 = total(t95, -t1972)
    t1974 = total(t1917, t1973)
    t1975 = abs(t1941)
    t1976 = less(t80, t1975)
    t1977 = total(t7 * t1943, t4 * t1968)
    t1978 = total(t0, -t1977)
    t1979 = t7 / t1978 if t1978 else mp.nan
    t1980 = t1979 / t3 if t3 else mp.nan
    t1981 = t1941 * t1980
    t1982 = less(t1981, t103)
    t1983 = t1976 if t1976 < t1982 else t1982 if t1982 <= t1976 else mp.nan
    t1984 = t103 if t1983 == 1 else t1980 if t1983 == 0 else mp.nan
    t1985 = t1937 * t1984
    t1986 = total(t0, -t1985)
    t1987 = t1984 / t1986 if t1986 else mp.nan
    t1988 = total(t1931, t1987)
    t1989 = -t1988
    t1990 = t1987 * t1987
    t1991 = total(t1934, t1990)
    t1992 = t1989 / t1991 if t1991 else mp.nan
    t1993 = t84 if t84 > t1992 else t1992 if t1992 >= t84 else mp.nan
    t1994 = t80 if t80 < t1993 else t1993 if t1993 <= t80 else mp.nan
    t1995 = mp.log(t1986) if t1986 >= 0 else mp.nan
    t1996 = total(t1939, t1995)
    t1997 = mp.exp(capped(t1996))
    t1998 = t1994 * t1997
    t1999 = t84 if t84 > t1998 else t1998 if t1998 >= t84 else mp.nan
    t2000 = t80 if t80 < t1999 else t1999 if t1999 <= t80 else mp.nan
    t2001 = t4 * t2000
    t2002 = abs(t1966)
    t2003 = less(t80, t2002)
    t2004 = t4 / t1978 if t1978 else mp.nan
    t2005 = t2004 / t3 if t3 else mp.nan
    t2006 = t1966 * t2005
    t2007 = less(t2006, t103)
    t2008 = t2003 if t2003 < t2007 else t2007 if t2007 <= t2003 else mp.nan
    t2009 = t103 if t2008 == 1 else t2005 if t2008 == 0 else mp.nan
    t2010 = t1962 * t2009
    t2011 = total(t0, -t2010)
    t2012 = t2009 / t2011 if t2011 else mp.nan
    t2013 = total(t1956, t2012)
    t2014 = -t2013
    t2015 = t2012 * t2012
    t2016 = total(t1959, t2015)
    t2017 = t2014 / t2016 if t2016 else mp.nan
    t2018 = t84 if t84 > t2017 else t2017 if t2017 >= t84 else mp.nan
    t2019 = t80 if t80 < t2018 else t2018 if t2018 <= t80 else mp.nan
    t2020 = mp.log(t2011) if t2011 >= 0 else mp.nan
    t2021 = total(t1964, t2020)
    t2022 = mp.exp(capped(t2021))
    t2023 = t2019 * t2022
    t2024 = t84 if t84 > t2023 else t2023 if t2023 >= t84 else mp.nan
    t2025 = t80 if t80 < t2024 else t2024 if t2024 <= t80 else mp.nan
    t2026 = t7 * t2025
    t2027 = total(t2001, t2026)
    t2028 = total(t0, -t2027)
    t2029 = mp.log(t2028) if t2028 >= 0 else mp.nan
    t2030 = total(t79, -t2029)
    t2031 = total(t1974, t2030)
    t2032 = abs(t1998)
    t2033 = less(t80, t2032)
    t2034 = total(t4 * t2000, t7 * t2025)
    t2035 = total(t0, -t2034)
    t2036 = t4 / t2035 if t2035 else mp.nan
    t2037 = t2036 / t3 if t3 else mp.nan
    t2038 = t1998 * t2037
    t2039 = less(t2038, t103)
    t2040 = t2033 if t2033 < t2039 else t2039 if t2039 <= t2033 else mp.nan
    t2041 = t103 if t2040 == 1 else t2037 if t2040 == 0 else mp.nan
    t2042 = t1994 * t2041
    t2043 = total(t0, -t2042)
    t2044 = t2041 / t2043 if t2043 else mp.nan
    t2045 = total(t1988, t2044)
    t2046 = -t2045
    t2047 = t2044 * t2044
    t2048 = total(t1991, t2047)
    t2049 = t2046 / t2048 if t2048 else mp.nan
    t2050 = t84 if t84 > t2049 else t2049 if t2049 >= t84 else mp.nan
    t2051 = t80 if t80 < t2050 else t2050 if t2050 <= t80 else mp.nan
    t2052 = mp.log(t2043) if t2043 >= 0 else mp.nan
    t2053 = total(t1996, t2052)
    t2054 = mp.exp(capped(t2053))
    t2055 = t2051 * t2054
    t2056 = t84 if t84 > t2055 else t2055 if t2055 >= t84 else mp.nan
    t2057 = t80 if t80 < t2056 else t2056 if t2056 <= t80 else mp.nan
    t2058 = t7 * t2057
    t2059 = abs(t2023)
    t2060 = less(t80, t2059)
    t2061 = t7 / t2035 if t2035 else mp.nan
    t2062 = t2061 / t3 if t3 else mp.nan
    t2063 = t2023 * t2062
    t2064 = less(t2063, t103)
    t2065 = t2060 if t2060 < t2064 else t2064 if t2064 <= t2060 else mp.nan
    t2066 = t103 if t2065 == 1 else t2062 if t2065 == 0 else mp.nan
    t2067 = t2019 * t2066
    t2068 = total(t0, -t2067)
    t2069 = t2066 / t2068 if t2068 else mp.nan
    t2070 = total(t2013, t2069)
    t2071 = -t2070
    t2072 = t2069 * t2069
    t2073 = total(t2016, t2072)
    t2074 = t2071 / t2073 if t2073 else mp.nan
    t2075 = t84 if t84 > t2074 else t2074 if t2074 >= t84 else mp.nan
    t2076 = t80 if t80 < t2075 else t2075 if t2075 <= t80 else mp.nan
    t2077 = mp.log(t2068) if t2068 >= 0 else mp.nan
    t2078 = total(t2021, t2077)
    t2079 = mp.exp(capped(t2078))
    t2080 = t2076 * t2079
    t2081 = t84 if t84 > t2080 else t2080 if t2080 >= t84 else mp.nan
    t2082 = t80 if t80 < t2081 else t2081 if t2081 <= t80 else mp.nan
    t2083 = t4 * t2082
    t2084 = total(t2058, t2083)
    t2085 = total(t0, -t2084)
    t2086 = mp.log(t2085) if t2085 >= 0 else mp.nan
    t2087 = total(t95, -t2086)
    t2088 = total(t2031, t2087)
    t2089 = abs(t2055)
    t2090 = less(t80, t2089)
    t2091 = total(t7 * t2057, t4 * t2082)
    t2092 = total(t0, -t2091)
    t2093 = t7 / t2092 if t2092 else mp.nan
    t2094 = t2093 / t3 if t3 else mp.nan
    t2095 = t2055 * t2094
    t2096 = less(t2095, t103)
    t2097 = t2090 if t2090 < t2096 else t2096 if t2096 <= t2090 else mp.nan
    t2098 = t103 if t2097 == 1 else t2094 if t2097 == 0 else mp.nan
    t2099 = t2051 * t2098
    t2100 = total(t0, -t2099)
    t2101 = t2098 / t2100 if t2100 else mp.nan
    t2102 = total(t2045, t2101)
    t2103 = -t2102
    t2104 = t2101 * t2101
    t2105 = total(t2048, t2104)
    t2106 = t2103 / t2105 if t2105 else mp.nan
    t2107 = t84 if t84 > t2106 else t2106 if t2106 >= t84 else mp.nan
    t2108 = t80 if t80 < t2107 else t2107 if t2107 <= t80 else mp.nan
    t2109 = mp.log(t2100) if t2100 >= 0 else mp.nan
    t2110 = total(t2053, t2109)
    t2111 = mp.exp(capped(t2110))
    t2112 = t2108 * t2111
    t2113 = t84 if t84 > t2112 else t2112 if t2112 >= t84 else mp.nan
    t2114 = t80 if t80 < t2113 else t2113 if t2113 <= t80 else mp.nan
    t2115 = t4 * t2114
    t2116 = abs(t2080)
    t2117 = less(t80, t2116)
    t2118 = t4 / t2092 if t2092 else mp.nan
    t2119 = t2118 / t3 if t3 else mp.nan
    t2120 = t2080 * t2119
    t2121 = less(t2120, t103)
    t2122 = t2117 if t2117 < t2121 else t2121 if t2121 <= t2117 else mp.nan
    t2123 = t103 if t2122 == 1 else t2119 if t2122 == 0 else mp.nan
    t2124 = t2076 * t2123
    t2125 = total(t0, -t2124)
    t2126 = t2123 / t2125 if t2125 else mp.nan
    t2127 = total(t2070, t2126)
    t2128 = -t2127
    t2129 = t2126 * t2126
    t2130 = total(t2073, t2129)
    t2131 = t2128 / t2130 if t2130 else mp.nan
    t2132 = t84 if t84 > t2131 else t2131 if t2131 >= t84 else mp.nan
    t2133 = t80 if t80 < t2132 else t2132 if t2132 <= t80 else mp.nan
    t2134 = mp.log(t2125) if t2125 >= 0 else mp.nan
    t2135 = total(t2078, t2134)
    t2136 = mp.exp(capped(t2135))
    t2137 = t2133 * t2136
    t2138 = t84 if t84 > t2137 else t2137 if t2137 >= t84 else mp.nan
    t2139 = t80 if t80 < t2138 else t2138 if t2138 <= t80 else mp.nan
    t2140 = t7 * t2139
    t2141 = total(t2115, t2140)
    t2142 = total(t0, -t2141)
    t2143 = mp.log(t2142) if t2142 >= 0 else mp.nan
    t2144 = total(t79, -t2143)
    t2145 = total(t2088, t2144)
    t2146 = abs(t2112)
    t2147 = less(t80, t2146)
    t2148 = total(t4 * t2114, t7 * t2139)
    t2149 = total(t0, -t2148)
    t2150 = t4 / t2149 if t2149 else mp.nan
    t2151 = t2150 / t3 if t3 else mp.nan
    t2152 = t2112 * t2151
    t2153 = less(t2152, t103)
    t2154 = t2147 if t2147 < t2153 else t2153 if t2153 <= t2147 else mp.nan
    t2155 = t103 if t2154 == 1 else t2151 if t2154 == 0 else mp.nan
    t2156 = t2108 * t2155
    t2157 = total(t0, -t2156)
    t2158 = t2155 / t2157 if t2157 else mp.nan
    t2159 = total(t2102, t2158)
    t2160 = -t2159
    t2161 = t2158 * t2158
    t2162 = total(t2105, t2161)
    t2163 = t2160 / t2162 if t2162 else mp.nan
    t2164 = t84 if t84 > t2163 else t2163 if t2163 >= t84 else mp.nan
    t2165 = t80 if t80 < t2164 else t2164 if t2164 <= t80 else mp.nan
    t2166 = mp.log(t2157) if t2157 >= 0 else mp.nan
    t2167 = total(t2110, t2166)
    t2168 = mp.exp(capped(t2167))
    t2169 = t2165 * t2168
    t2170 = t84 if t84 > t2169 else t2169 if t2169 >= t84 else mp.nan
    t2171 = t80 if t80 < t2170 else t2170 if t2170 <= t80 else mp.nan
    t2172 = t7 * t2171
    t2173 = abs(t2137)
    t2174 = less(t80, t2173)
    t2175 = t7 / t2149 if t2149 else mp.nan
    t2176 = t2175 / t3 if t3 else mp.nan
    t2177 = t2137 * t2176
    t2178 = less(t2177, t103)
    t2179 = t2174 if t2174 < t2178 else t2178 if t2178 <= t2174 else mp.nan
    t2180 = t103 if t2179 == 1 else t2176 if t2179 == 0 else mp.nan
    t2181 = t2133 * t2180
    t2182 = total(t0, -t2181)
    t2183 = t2180 / t2182 if t2182 else mp.nan
    t2184 = total(t2127, t2183)
    t2185 = -t2184
    t2186 = t2183 * t2183
    t2187 = total(t2130, t2186)
    t2188 = t2185 / t2187 if t2187 else mp.nan
    t2189 = t84 if t84 > t2188 else t2188 if t2188 >= t84 else mp.nan
    t2190 = t80 if t80 < t2189 else t2189 if t2189 <= t80 else mp.nan
    t2191 = mp.log(t2182) if t2182 >= 0 else mp.nan
    t2192 = total(t2135, t2191)
    t2193 = mp.exp(capped(t2192))
    t2194 = t2190 * t2193
    t2195 = t84 if t84 > t2194 else t2194 if t2194 >= t84 else mp.nan
    t2196 = t80 if t80 < t2195 else t2195 if t2195 <= t80 else mp.nan
    t2197 = t4 * t2196
    t2198 = total(t2172, t2197)
    t2199 = total(t0, -t2198)
    t2200 = mp.log(t2199) if t2199 >= 0 else mp.nan
    t2201 = total(t95, -t2200)
    t2202 = total(t2145, t2201)
    t2203 = abs(t2169)
    t2204 = less(t80, t2203)
    t2205 = total(t7 * t2171, t4 * t2196)
    t2206 = total(t0, -t2205)
    t2207 = t7 / t2206 if t2206 else mp.nan
    t2208 = t2207 / t3 if t3 else mp.nan
    t2209 = t2169 * t2208
    t2210 = less(t2209, t103)
    t2211 = t2204 if t2204 < t2210 else t2210 if t2210 <= t2204 else mp.nan
    t2212 = t103 if t2211 == 1 else t2208 if t2211 == 0 else mp.nan
    t2213 = t2165 * t2212
    t2214 = total(t0, -t2213)
    t2215 = t2212 / t2214 if t2214 else mp.nan
    t2216 = total(t2159, t2215)
    t2217 = -t2216
    t2218 = t2215 * t2215
    t2219 = total(t2162, t2218)
    t2220 = t2217 / t2219 if t2219 else mp.nan
    t2221 = t84 if t84 > t2220 else t2220 if t2220 >= t84 else mp.nan
    t2222 = t80 if t80 < t2221 else t2221 if t2221 <= t80 else mp.nan
    t2223 = mp.log(t2214) if t2214 >= 0 else mp.nan
    t2224 = total(t2167, t2223)
    t2225 = mp.exp(capped(t2224))
    t2226 = t2222 * t2225
    t2227 = t84 if t84 > t2226 else t2226 if t2226 >= t84 else mp.nan
    t2228 = t80 if t80 < t2227 else t2227 if t2227 <= t80 else mp.nan
    t2229 = t4 * t2228
    t2230 = abs(t2194)
    t2231 = less(t80, t2230)
    t2232 = t4 / t2206 if t2206 else mp.nan
    t2233 = t2232 / t3 if t3 else mp.nan
    t2234 = t2194 * t2233
    t2235 = less(t2234, t103)
    t2236 = t2231 if t2231 < t2235 else t2235 if t2235 <= t2231 else mp.nan
    t2237 = t103 if t2236 == 1 else t2233 if t2236 == 0 else mp.nan
    t2238 = t2190 * t2237
    t2239 = total(t0, -t2238)
    t2240 = t2237 / t2239 if t2239 else mp.nan
    t2241 = total(t2184, t2240)
    t2242 = -t2241
    t2243 = t2240 * t2240
    t2244 = total(t2187, t2243)
    t2245 = t2242 / t2244 if t2244 else mp.nan
    t2246 = t84 if t84 > t2245 else t2245 if t2245 >= t84 else mp.nan
    t2247 = t80 if t80 < t2246 else t2246 if t2246 <= t80 else mp.nan
    t2248 = mp.log(t2239) if t2239 >= 0 else mp.nan
    t2249 = total(t2192, t2248)
    t2250 = mp.exp(capped(t2249))
    t2251 = t2247 * t2250
    t2252 = t84 if t84 > t2251 else t2251 if t2251 >= t84 else mp.nan
    t2253 = t80 if t80 < t2252 else t2252 if t2252 <= t80 else mp.nan
    t2254 = t7 * t2253
    t2255 = total(t2229, t2254)
    t2256 = total(t0, -t2255)
    t2257 = mp.log(t2256) if t2256 >= 0 else mp.nan
    t2258 = total(t79, -t2257)
    t2259 = total(t2202, t2258)
    t2260 = abs(t2226)
    t2261 = less(t80, t2260)
    t2262 = total(t4 * t2228, t7 * t2253)
    t2263 = total(t0, -t2262)
    t2264 = t4 / t2263 if t2263 else mp.nan
    t2265 = t2264 / t3 if t3 else mp.nan
    t2266 = t2226 * t2265
    t2267 = less(t2266, t103)
    t2268 = t2261 if t2261 < t2267 else t2267 if t2267 <= t2261 else mp.nan
    t2269 = t103 if t2268 == 1 else t2265 if t2268 == 0 else mp.nan
    t2270 = t2222 * t2269
    t2271 = total(t0, -t2270)
    t2272 = t2269 / t2271 if t2271 else mp.nan
    t2273 = total(t2216, t2272)
    t2274 = -t2273
    t2275 = t2272 * t2272
    t2276 = total(t2219, t2275)
    t2277 = t2274 / t2276 if t2276 else mp.nan
    t2278 = t84 if t84 > t2277 else t2277 if t2277 >= t84 else mp.nan
    t2279 = t80 if t80 < t2278 else t2278 if t2278 <= t80 else mp.nan
    t2280 = mp.log(t2271) if t2271 >= 0 else mp.nan
    t2281 = total(t2224, t2280)
    t2282 = mp.exp(capped(t2281))
    t2283 = t2279 * t2282
    t2284 = t84 if t84 > t2283 else t2283 if t2283 >= t84 else mp.nan
    t2285 = t80 if t80 < t2284 else t2284 if t2284 <= t80 else mp.nan
    t2286 = t7 * t2285
    t2287 = abs(t2251)
    t2288 = less(t80, t2287)
    t2289 = t7 / t2263 if t2263 else mp.nan
    t2290 = t2289 / t3 if t3 else mp.nan
    t2291 = t2251 * t2290
    t2292 = less(t2291, t103)
    t2293 = t2288 if t2288 < t2292 else t2292 if t2292 <= t2288 else mp.nan
    t2294 = t103 if t2293 == 1 else t2290 if t2293 == 0 else mp.nan
    t2295 = t2247 * t2294
    t2296 = total(t0, -t2295)
    t2297 = t2294 / t2296 if t2296 else mp.nan
    t2298 = total(t2241, t2297)
    t2299 = -t2298
    t2300 = t2297 * t2297
    t2301 = total(t2244, t2300)
    t2302 = t2299 / t2301 if t2301 else mp.nan
    t2303 = t84 if t84 > t2302 else t2302 if t2302 >= t84 else mp.nan
    t2304 = t80 if t80 < t2303 else t2303 if t2303 <= t80 else mp.nan
    t2305 = mp.log(t2296) if t2296 >= 0 else mp.nan
    t2306 = total(t2249, t2305)
    t2307 = mp.exp(capped(t2306))
    t2308 = t2304 * t2307
    t2309 = t84 if t84 > t2308 else t2308 if t2308 >= t84 else mp.nan
    t2310 = t80 if t80 < t2309 else t2309 if t2309 <= t80 else mp.nan
    t2311 = t4 * t2310
    t2312 = total(t2286, t2311)
    t2313 = total(t0, -t2312)
    t2314 = mp.log(t2313) if t2313 >= 0 else mp.nan
    t2315 = total(t95, -t2314)
    t2316 = total(t2259, t2315)
    t2317 = abs(t2283)
    t2318 = less(t80, t2317)
    t2319 = total(t7 * t2285, t4 * t2310)
    t2320 = total(t0, -t2319)
    t2321 = t7 / t2320 if t2320 else mp.nan
    t2322 = t2321 / t3 if t3 else mp.nan
    t2323 = t2283 * t2322
    t2324 = less(t2323, t103)
    t2325 = t2318 if t2318 < t2324 else t2324 if t2324 <= t2318 else mp.nan
    t2326 = t103 if t2325 == 1 else t2322 if t2325 == 0 else mp.nan
    t2327 = t2279 * t2326
    t2328 = total(t0, -t2327)
    t2329 = t2326 / t2328 if t2328 else mp.nan
    t2330 = total(t2273, t2329)
    t2331 = -t2330
    t2332 = t2329 * t2329
    t2333 = total(t2276, t2332)
    t2334 = t2331 / t2333 if t2333 else mp.nan
    t2335 = t84 if t84 > t2334 else t2334 if t2334 >= t84 else mp.nan
    t2336 = t80 if t80 < t2335 else t2335 if t2335 <= t80 else mp.nan
    t2337 = mp.log(t2328) if t2328 >= 0 else mp.nan
    t2338 = total(t2281, t2337)
    t2339 = mp.exp(capped(t2338))
    t2340 = t2336 * t2339
    t2341 = t84 if t84 > t2340 else t2340 if t2340 >= t84 else mp.nan
    t2342 = t80 if t80 < t2341 else t2341 if t2341 <= t80 else mp.nan
    t2343 = t4 * t2342
    t2344 = abs(t2308)
    t2345 = less(t80, t2344)
    t2346 = t4 / t2320 if t2320 else mp.nan
    t2347 = t2346 / t3 if t3 else mp.nan
    t2348 = t2308 * t2347
    t2349 = less(t2348, t103)
    t2350 = t2345 if t2345 < t2349 else t2349 if t2349 <= t2345 else mp.nan
    t2351 = t103 if t2350 == 1 else t2347 if t2350 == 0 else mp.nan
    t2352 = t2304 * t2351
    t2353 = total(t0, -t2352)
    t2354 = t2351 / t2353 if t2353 else mp.nan
    t2355 = total(t2298, t2354)
    t2356 = -t2355
    t2357 = t2354 * t2354
    t2358 = total(t2301, t2357)
    t2359 = t2356 / t2358 if t2358 else mp.nan
    t2360 = t84 if t84 > t2359 else t2359 if t2359 >= t84 else mp.nan
    t2361 = t80 if t80 < t2360 else t2360 if t2360 <= t80 else mp.nan
    t2362 = mp.log(t2353) if t2353 >= 0 else mp.nan
    t2363 = total(t2306, t2362)
    t2364 = mp.exp(capped(t2363))
    t2365 = t2361 * t2364
    t2366 = t84 if t84 > t2365 else t2365 if t2365 >= t84 else mp.nan
    t2367 = t80 if t80 < t2366 else t2366 if t2366 <= t80 else mp.nan
    t2368 = t7 * t2367
    t2369 = total(t2343, t2368)
    t2370 = total(t0, -t2369)
    t2371 = mp.log(t2370) if t2370 >= 0 else mp.nan
    t2372 = total(t79, -t2371)
    t2373 = total(t2316, t2372)
    t2374 = abs(t2340)
    t2375 = less(t80, t2374)
    t2376 = total(t4 * t2342, t7 * t2367)
    t2377 = total(t0, -t2376)
    t2378 = t4 / t2377 if t2377 else mp.nan
    t2379 = t2378 / t3 if t3 else mp.nan
    t2380 = t2340 * t2379
    t2381 = less(t2380, t103)
    t2382 = t2375 if t2375 < t2381 else t2381 if t2381 <= t2375 else mp.nan
    t2383 = t103 if t2382 == 1 else t2379 if t2382 == 0 else mp.nan
    t2384 = t2336 * t2383
    t2385 = total(t0, -t2384)
    t2386 = t2383 / t2385 if t2385 else mp.nan
    t2387 = total(t2330, t2386)
    t2388 = -t2387
    t2389 = t2386 * t2386
    t2390 = total(t2333, t2389)
    t2391 = t2388 / t2390 if t2390 else mp.nan
    t2392 = t84 if t84 > t2391 else t2391 if t2391 >= t84 else mp.nan
    t2393 = t80 if t80 < t2392 else t2392 if t2392 <= t80 else mp.nan
    t2394 = mp.log(t2385) if t2385 >= 0 else mp.nan
    t2395 = total(t2338, t2394)
    t2396 = mp.exp(capped(t2395))
    t2397 = t2393 * t2396
    t2398 = t84 if t84 > t2397 else t2397 if t2397 >= t84 else mp.nan
    t2399 = t80 if t80 < t2398 else t2398 if t2398 <= t80 else mp.nan
    t2400 = t7 * t2399
    t2401 = abs(t2365)
    t2402 = less(t80, t2401)
    t2403 = t7 / t2377 if t2377 else mp.nan
    t2404 = t2403 / t3 if t3 else mp.nan
    t2405 = t2365 * t2404
    t2406 = less(t2405, t103)
    t2407 = t2402 if t2402 < t2406 else t2406 if t2406 <= t2402 else mp.nan
    t2408 = t103 if t2407 == 1 else t2404 if t2407 == 0 else mp.nan
    t2409 = t2361 * t2408
    t2410 = total(t0, -t2409)
    t2411 = t2408 / t2410 if t2410 else mp.nan
    t2412 = total(t2355, t2411)
    t2413 = -t2412
    t2414 = t2411 * t2411
    t2415 = total(t2358, t2414)
    t2416 = t2413 / t2415 if t2415 else mp.nan
    t2417 = t84 if t84 > t2416 else t2416 if t2416 >= t84 else mp.nan
    t2418 = t80 if t80 < t2417 else t2417 if t2417 <= t80 else mp.nan
    t2419 = mp.log(t2410) if t2410 >= 0 else mp.nan
    t2420 = total(t2363, t2419)
    t2421 = mp.exp(capped(t2420))
    t2422 = t2418 * t2421
    t2423 = t84 if t84 > t2422 else t2422 if t2422 >= t84 else mp.nan
    t2424 = t80 if t80 < t2423 else t2423 if t2423 <= t80 else mp.nan
    t2425 = t4 * t2424
    t2426 = total(t2400, t2425)
    t2427 = total(t0, -t2426)
    t2428 = mp.log(t2427) if t2427 >= 0 else mp.nan
    t2429 = total(t95, -t2428)
    t2430 = total(t2373, t2429)
    t2431 = abs(t2397)
    t2432 = less(t80, t2431)
    t2433 = total(t7 * t2399, t4 * t2424)
    t2434 = total(t0, -t2433)
    t2435 = t7 / t2434 if t2434 else mp.nan
    t2436 = t2435 / t3 if t3 else mp.nan
    t2437 = t2397 * t2436
    t2438 = less(t2437, t103)
    t2439 = t2432 if t2432 < t2438 else t2438 if t2438 <= t2432 else mp.nan
    t2440 = t103 if t2439 == 1 else t2436 if t2439 == 0 else mp.nan
    t2441 = t2393 * t2440
    t2442 = total(t0, -t2441)
    t2443 = t2440 / t2442 if t2442 else mp.nan
    t2444 = total(t2387, t2443)
    t2445 = -t2444
    t2446 = t2443 * t2443
    t2447 = total(t2390, t2446)
    t2448 = t2445 / t2447 if t2447 else mp.nan
    t2449 = t84 if t84 > t2448 else t2448 if t2448 >= t84 else mp.nan
    t2450 = t80 if t80 < t2449 else t2449 if t2449 <= t80 else mp.nan
    t2451 = mp.log(t2442) if t2442 >= 0 else mp.nan
    t2452 = total(t2395, t2451)
    t2453 = mp.exp(capped(t2452))
    t2454 = t2450 * t2453
    t2455 = t84 if t84 > t2454 else t2454 if t2454 >= t84 else mp.nan
    t2456 = t80 if t80 < t2455 else t2455 if t2455 <= t80 else mp.nan
    t2457 = t4 * t2456
    t2458 = abs(t2422)
    t2459 = less(t80, t2458)
    t2460 = t4 / t2434 if t2434 else mp.nan
    t2461 = t2460 / t3 if t3 else mp.nan
    t2462 = t2422 * t2461
    t2463 = less(t2462, t103)
    t2464 = t2459 if t2459 < t2463 else t2463 if t2463 <= t2459 else mp.nan
    t2465 = t103 if t2464 == 1 else t2461 if t2464 == 0 else mp.nan
    t2466 = t2418 * t2465
    t2467 = total(t0, -t2466)
    t2468 = t2465 / t2467 if t2467 else mp.nan
    t2469 = total(t2412, t2468)
    t2470 = -t2469
    t2471 = t2468 * t2468
    t2472 = total(t2415, t2471)
    t2473 = t2470 / t2472 if t2472 else mp.nan
    t2474 = t84 if t84 > t2473 else t2473 if t2473 >= t84 else mp.nan
    t2475 = t80 if t80 < t2474 else t2474 if t2474 <= t80 else mp.nan
    t2476 = mp.log(t2467) if t2467 >= 0 else mp.nan
    t2477 = total(t2420, t2476)
    t2478 = mp.exp(capped(t2477))
    t2479 = t2475 * t2478
    t2480 = t84 if t84 > t2479 else t2479 if t2479 >= t84 else mp.nan
    t2481 = t80 if t80 < t2480 else t2480 if t2480 <= t80 else mp.nan
    t2482 = t7 * t2481
    t2483 = total(t2457, t2482)
    t2484 = total(t0, -t2483)
    t2485 = mp.log(t2484) if t2484 >= 0 else mp.nan
    t2486 = total(t79, -t2485)
    t2487 = total(t2430, t2486)
    t2488 = abs(t2454)
    t2489 = less(t80, t2488)
    t2490 = total(t4 * t2456, t7 * t2481)
    t2491 = total(t0, -t2490)
    t2492 = t4 / t2491 if t2491 else mp.nan
    t2493 = t2492 / t3 if t3 else mp.nan
    t2494 = t2454 * t2493
    t2495 = less(t2494, t103)
    t2496 = t2489 if t2489 < t2495 else t2495 if t2495 <= t2489 else mp.nan
    t2497 = t103 if t2496 == 1 else t2493 if t2496 == 0 else mp.nan
    t2498 = t2450 * t2497
    t2499 = total(t0, -t2498)
    t2500 = t2497 / t2499 if t2499 else mp.nan
    t2501 = total(t2444, t2500)
    t2502 = -t2501
    t2503 = t2500 * t2500
    t2504 = total(t2447, t2503)
    t2505 = t2502 / t2504 if t2504 else mp.nan
    t2506 = t84 if t84 > t2505 else t2505 if t2505 >= t84 else mp.nan
    t2507 = t80 if t80 < t2506 else t2506 if t2506 <= t80 else mp.nan
    t2508 = mp.log(t2499) if t2499 >= 0 else mp.nan
    t2509 = total(t2452, t2508)
    t2510 = mp.exp(capped(t2509))
    t2511 = t2507 * t2510
    t2512 = t84 if t84 > t2511 else t2511 if t2511 >= t84 else mp.nan
    t2513 = t80 if t80 < t2512 else t2512 if t2512 <= t80 else mp.nan
    t2514 = t7 * t2513
    t2515 = abs(t2479)
    t2516 = less(t80, t2515)
    t2517 = t7 / t2491 if t2491 else mp.nan
    t2518 = t2517 / t3 if t3 else mp.nan
    t2519 = t2479 * t2518
    t2520 = less(t2519, t103)
    t2521 = t2516 if t2516 < t2520 else t2520 if t2520 <= t2516 else mp.nan
    t2522 = t103 if t2521 == 1 else t2518 if t2521 == 0 else mp.nan
    t2523 = t2475 * t2522
    t2524 = total(t0, -t2523)
    t2525 = t2522 / t2524 if t2524 else mp.nan
    t2526 = total(t2469, t2525)
    t2527 = -t2526
    t2528 = t2525 * t2525
    t2529 = total(t2472, t2528)
    t2530 = t2527 / t2529 if t2529 else mp.nan
    t2531 = t84 if t84 > t2530 else t2530 if t2530 >= t84 else mp.nan
    t2532 = t80 if t80 < t2531 else t2531 if t2531 <= t80 else mp.nan
    t2533 = mp.log(t2524) if t2524 >= 0 else mp.nan
    t2534 = total(t2477, t2533)
    t2535 = mp.exp(capped(t2534))
    t2536 = t2532 * t2535
    t2537 = t84 if t84 > t2536 else t2536 if t2536 >= t84 else mp.nan
    t2538 = t80 if t80 < t2537 else t2537 if t2537 <= t80 else mp.nan
    t2539 = t4 * t2538
    t2540 = total(t2514, t2539)
    t2541 = total(t0, -t2540)
    t2542 = mp.log(t2541) if t2541 >= 0 else mp.nan
    t2543 = total(t95, -t2542)
    t2544 = total(t2487, t2543)
    t2545 = abs(t2511)
    t2546 = less(t80, t2545)
    t2547 = total(t7 * t2513, t4 * t2538)
    t2548 = total(t0, -t2547)
    t2549 = t7 / t2548 if t2548 else mp.nan
    t2550 = t2549 / t3 if t3 else mp.nan
    t2551 = t2511 * t2550
    t2552 = less(t2551, t103)
    t2553 = t2546 if t2546 < t2552 else t2552 if t2552 <= t2546 else mp.nan
    t2554 = t103 if t2553 == 1 else t2550 if t2553 == 0 else mp.nan
    t2555 = t2507 * t2554
    t2556 = total(t0, -t2555)
    t2557 = t2554 / t2556 if t2556 else mp.nan
    t2558 = total(t2501, t2557)
    t2559 = -t2558
    t2560 = t2557 * t2557
    t2561 = total(t2504, t2560)
    t2562 = t2559 / t2561 if t2561 else mp.nan
    t2563 = t84 if t84 > t2562 else t2562 if t2562 >= t84 else mp.nan
    t2564 = t80 if t80 < t2563 else t2563 if t2563 <= t80 else mp.nan
    t2565 = mp.log(t2556) if t2556 >= 0 else mp.nan
    t2566 = total(t2509, t2565)
    t2567 = mp.exp(capped(t2566))
    t2568 = t2564 * t2567
    t2569 = t84 if t84 > t2568 else t2568 if t2568 >= t84 else mp.nan
    t2570 = t80 if t80 < t2569 else t2569 if t2569 <= t80 else mp.nan
    t2571 = t4 * t2570
    t2572 = abs(t2536)
    t2573 = less(t80, t2572)
    t2574 = t4 / t2548 if t2548 else mp.nan
    t2575 = t2574 / t3 if t3 else mp.nan
    t2576 = t2536 * t2575
    t2577 = less(t2576, t103)
    t2578 = t2573 if t2573 < t2577 else t2577 if t2577 <= t2573 else mp.nan
    t2579 = t103 if t2578 == 1 else t2575 if t2578 == 0 else mp.nan
    t2580 = t2532 * t2579
    t2581 = total(t0, -t2580)
    t2582 = t2579 / t2581 if t2581 else mp.nan
    t2583 = total(t2526, t2582)
    t2584 = -t2583
    t2585 = t2582 * t2582
    t2586 = total(t2529, t2585)
    t2587 = t2584 / t2586 if t2586 else mp.nan
    t2588 = t84 if t84 > t2587 else t2587 if t2587 >= t84 else mp.nan
    t2589 = t80 if t80 < t2588 else t2588 if t2588 <= t80 else mp.nan
    t2590 = mp.log(t2581) if t2581 >= 0 else mp.nan
    t2591 = total(t2534, t2590)
    t2592 = mp.exp(capped(t2591))
    t2593 = t2589 * t2592
    t2594 = t84 if t84 > t2593 else t2593 if t2593 >= t84 else mp.nan
    t2595 = t80 if t80 < t2594 else t2594 if t2594 <= t80 else mp.nan
    t2596 = t7 * t2595
    t2597 = total(t2571, t2596)
    t2598 = total(t0, -t2597)
    t2599 = mp.log(t2598) if t2598 >= 0 else mp.nan
    t2600 = total(t79, -t2599)
    t2601 = total(t2544, t2600)
    t2602 = abs(t2568)
    t2603 = less(t80, t2602)
    t2604 = total(t4 * t2570, t7 * t2595)
    t2605 = total(t0, -t2604)
    t2606 = t4 / t2605 if t2605 else mp.nan
    t2607 = t2606 / t3 if t3 else mp.nan
    t2608 = t2568 * t2607
    t2609 = less(t2608, t103)
    t2610 = t2603 if t2603 < t2609 else t2609 if t2609 <= t2603 else mp.nan
    t2611 = t103 if t2610 == 1 else t2607 if t2610 == 0 else mp.nan
    t2612 = t2564 * t2611
    t2613 = total(t0, -t2612)
    t2614 = t2611 / t2613 if t2613 else mp.nan
    t2615 = total(t2558, t2614)
    t2616 = -t2615
    t2617 = t2614 * t2614
    t2618 = total(t2561, t2617)
    t2619 = t2616 / t2618 if t2618 else mp.nan
    t2620 = t84 if t84 > t2619 else t2619 if t2619 >= t84 else mp.nan
    t2621 = t80 if t80 < t2620 else t2620 if t2620 <= t80 else mp.nan
    t2622 = mp.log(t2613) if t2613 >= 0 else mp.nan
    t2623 = total(t2566, t2622)
    t2624 = mp.exp(capped(t2623))
    t2625 = t2621 * t2624
    t2626 = t84 if t84 > t2625 else t2625 if t2625 >= t84 else mp.nan
    t2627 = t80 if t80 < t2626 else t2626 if t2626 <= t80 else mp.nan
    t2628 = t7 * t2627
    t2629 = abs(t2593)
    t2630 = less(t80, t2629)
    t2631 = t7 / t2605 if t2605 else mp.nan
    t2632 = t2631 / t3 if t3 else mp.nan
    t2633 = t2593 * t2632
    t2634 = less(t2633, t103)
    t2635 = t2630 if t2630 < t2634 else t2634 if t2634 <= t2630 else mp.nan
    t2636 = t103 if t2635 == 1 else t2632 if t2635 == 0 else mp.nan
    t2637 = t2589 * t2636
    t2638 = total(t0, -t2637)
    t2639 = t2636 / t2638 if t2638 else mp.nan
    t2640 = total(t2583, t2639)
    t2641 = -t2640
    t2642 = t2639 * t2639
    t2643 = total(t2586, t2642)
    t2644 = t2641 / t2643 if t2643 else mp.nan
    t2645 = t84 if t84 > t2644 else t2644 if t2644 >= t84 else mp.nan
    t2646 = t80 if t80 < t2645 else t2645 if t2645 <= t80 else mp.nan
    t2647 = mp.log(t2638) if t2638 >= 0 else mp.nan
    t2648 = total(t2591, t2647)
    t2649 = mp.exp(capped(t2648))
    t2650 = t2646 * t2649
    t2651 = t84 if t84 > t2650 else t2650 if t2650 >= t84 else mp.nan
    t2652 = t80 if t80 < t2651 else t2651 if t2651 <= t80 else mp.nan
    t2653 = t4 * t2652
    t2654 = total(t2628, t2653)
    t2655 = total(t0, -t2654)
    t2656 = mp.log(t2655) if t2655 >= 0 else mp.nan
    t2657 = total(t95, -t2656)
    t2658 = total(t2601, t2657)
    t2659 = abs(t2625)
    t2660 = less(t80, t2659)
    t2661 = total(t7 * t2627, t4 * t2652)
    t2662 = total(t0, -t2661)
    t2663 = t7 / t2662 if t2662 else mp.nan
    t2664 = t2663 / t3 if t3 else mp.nan
    t2665 = t2625 * t2664
    t2666 = less(t2665, t103)
    t2667 = t2660 if t2660 < t2666 else t2666 if t2666 <= t2660 else mp.nan
    t2668 = t103 if t2667 == 1 else t2664 if t2667 == 0 else mp.nan
    t2669 = t2621 * t2668
    t2670 = total(t0, -t2669)
    t2671 = t2668 / t2670 if t2670 else mp.nan
    t2672 = total(t2615, t2671)
    t2673 = -t2672
    t2674 = t2671 * t2671
    t2675 = total(t2618, t2674)
    t2676 = t2673 / t2675 if t2675 else mp.nan
    t2677 = t84 if t84 > t2676 else t2676 if t2676 >= t84 else mp.nan
    t2678 = t80 if t80 < t2677 else t2677 if t2677 <= t80 else mp.nan
    t2679 = mp.log(t2670) if t2670 >= 0 else mp.nan
    t2680 = total(t2623, t2679)
    t2681 = mp.exp(capped(t2680))
    t2682 = t2678 * t2681
    t2683 = t84 if t84 > t2682 else t2682 if t2682 >= t84 else mp.nan
    t2684 = t80 if t80 < t2683 else t2683 if t2683 <= t80 else mp.nan
    t2685 = t4 * t2684
    t2686 = abs(t2650)
    t2687 = less(t80, t2686)
    t2688 = t4 / t2662 if t2662 else mp.nan
    t2689 = t2688 / t3 if t3 else mp.nan
    t2690 = t2650 * t2689
    t2691 = less(t2690, t103)
    t2692 = t2687 if t2687 < t2691 else t2691 if t2691 <= t2687 else mp.nan
    t2693 = t103 if t2692 == 1 else t2689 if t2692 == 0 else mp.nan
    t2694 = t2646 * t2693
    t2695 = total(t0, -t2694)
    t2696 = t2693 / t2695 if t2695 else mp.nan
    t2697 = total(t2640, t2696)
    t2698 = -t2697
    t2699 = t2696 * t2696
    t2700 = total(t2643, t2699)
    t2701 = t2698 / t2700 if t2700 else mp.nan
    t2702 = t84 if t84 > t2701 else t2701 if t2701 >= t84 else mp.nan
    t2703 = t80 if t80 < t2702 else t2702 if t2702 <= t80 else mp.nan
    t2704 = mp.log(t2695) if t2695 >= 0 else mp.nan
    t2705 = total(t2648, t2704)
    t2706 = mp.exp(capped(t2705))
    t2707 = t2703 * t2706
    t2708 = t84 if t84 > t2707 else t2707 if t2707 >= t84 else mp.nan
    t2709 = t80 if t80 < t2708 else t2708 if t2708 <= t80 else mp.nan
    t2710 = t7 * t2709
    t2711 = total(t2685, t2710)
    t2712 = total(t0, -t2711)
    t2713 = mp.log(t2712) if t2712 >= 0 else mp.nan
    t2714 = total(t79, -t2713)
    t2715 = total(t2658, t2714)
    t2716 = abs(t2682)
    t2717 = less(t80, t2716)
    t2718 = total(t4 * t2684, t7 * t2709)
    t2719 = total(t0, -t2718)
    t2720 = t4 / t2719 if t2719 else mp.nan
    t2721 = t2720 / t3 if t3 else mp.nan
    t2722 = t2682 * t2721
    t2723 = less(t2722, t103)
    t2724 = t2717 if t2717 < t2723 else t2723 if t2723 <= t2717 else mp.nan
    t2725 = t103 if t2724 == 1 else t2721 if t2724 == 0 else mp.nan
    t2726 = t2678 * t2725
    t2727 = total(t0, -t2726)
    t2728 = t2725 / t2727 if t2727 else mp.nan
    t2729 = total(t2672, t2728)
    t2730 = -t2729
    t2731 = t2728 * t2728
    t2732 = total(t2675, t2731)
    t2733 = t2730 / t2732 if t2732 else mp.nan
    t2734 = t84 if t84 > t2733 else t2733 if t2733 >= t84 else mp.nan
    t2735 = t80 if t80 < t2734 else t2734 if t2734 <= t80 else mp.nan
    t2736 = mp.log(t2727) if t2727 >= 0 else mp.nan
    t2737 = total(t2680, t2736)
    t2738 = mp.exp(capped(t2737))
    t2739 = t2735 * t2738
    t2740 = t84 if t84 > t2739 else t2739 if t2739 >= t84 else mp.nan
    t2741 = t80 if t80 < t2740 else t2740 if t2740 <= t80 else mp.nan
    t2742 = t7 * t2741
    t2743 = abs(t2707)
    t2744 = less(t80, t2743)
    t2745 = t7 / t2719 if t2719 else mp.nan
    t2746 = t2745 / t3 if t3 else mp.nan
    t2747 = t2707 * t2746
    t2748 = less(t2747, t103)
    t2749 = t2744 if t2744 < t2748 else t2748 if t2748 <= t2744 else mp.nan
    t2750 = t103 if t2749 == 1 else t2746 if t2749 == 0 else mp.nan
    t2751 = t2703 * t2750
    t2752 = total(t0, -t2751)
    t2753 = t2750 / t2752 if t2752 else mp.nan
    t2754 = total(t2697, t2753)
    t2755 = -t2754
    t2756 = t2753 * t2753
    t2757 = total(t2700, t2756)
    t2758 = t2755 / t2757 if t2757 else mp.nan
    t2759 = t84 if t84 > t2758 else t2758 if t2758 >= t84 else mp.nan
    t2760 = t80 if t80 < t2759 else t2759 if t2759 <= t80 else mp.nan
    t2761 = mp.log(t2752) if t2752 >= 0 else mp.nan
    t2762 = total(t2705, t2761)
    t2763 = mp.exp(capped(t2762))
    t2764 = t2760 * t2763
    t2765 = t84 if t84 > t2764 else t2764 if t2764 >= t84 else mp.nan
    t2766 = t80 if t80 < t2765 else t2765 if t2765 <= t80 else mp.nan
    t2767 = t4 * t2766
    t2768 = total(t2742, t2767)
    t2769 = total(t0, -t2768)
    t2770 = mp.log(t2769) if t2769 >= 0 else mp.nan
    t2771 = total(t95, -t2770)
    t2772 = total(t2715, t2771)
    t2773 = abs(t2739)
    t2774 = less(t80, t2773)
    t2775 = total(t7 * t2741, t4 * t2766)
    t2776 = total(t0, -t2775)
    t2777 = t7 / t2776 if t2776 else mp.nan
    t2778 = t2777 / t3 if t3 else mp.nan
    t2779 = t2739 * t2778
    t2780 = less(t2779, t103)
    t2781 = t2774 if t2774 < t2780 else t2780 if t2780 <= t2774 else mp.nan
    t2782 = t103 if t2781 == 1 else t2778 if t2781 == 0 else mp.nan
    t2783 = t2735 * t2782
    t2784 = total(t0, -t2783)
    t2785 = t2782 / t2784 if t2784 else mp.nan
    t2786 = total(t2729, t2785)
    t2787 = -t2786
    t2788 = t2785 * t2785
    t2789 = total(t2732, t2788)
    t2790 = t2787 / t2789 if t2789 else mp.nan
    t2791 = t84 if t84 > t2790 else t2790 if t2790 >= t84 else mp.nan
    t2792 = t80 if t80 < t2791 else t2791 if t2791 <= t80 else mp.nan
    t2793 = mp.log(t2784) if t2784 >= 0 else mp.nan
    t2794 = total(t2737, t2793)
    t2795 = mp.exp(capped(t2794))
    t2796 = t2792 * t2795
    t2797 = t84 if t84 > t2796 else t2796 if t2796 >= t84 else mp.nan
    t2798 = t80 if t80 < t2797 else t2797 if t2797 <= t80 else mp.nan
    t2799 = t4 * t2798
    t2800 = abs(t2764)
    t2801 = less(t80, t2800)
    t2802 = t4 / t2776 if t2776 else mp.nan
    t2803 = t2802 / t3 if t3 else mp.nan
    t2804 = t2764 * t2803
    t2805 = less(t2804, t103)
    t2806 = t2801 if t2801 < t2805 else t2805 if t2805 <= t2801 else mp.nan
    t2807 = t103 if t2806 == 1 else t2803 if t2806 == 0 else mp.nan
    t2808 = t2760 * t2807
    t2809 = total(t0, -t2808)
    t2810 = t2807 / t2809 if t2809 else mp.nan
    t2811 = total(t2754, t2810)
    t2812 = -t2811
    t2813 = t2810 * t2810
    t2814 = total(t2757, t2813)
    t2815 = t2812 / t2814 if t2814 else mp.nan
    t2816 = t84 if t84 > t2815 else t2815 if t2815 >= t84 else mp.nan
    t2817 = t80 if t80 < t2816 else t2816 if t2816 <= t80 else mp.nan
    t2818 = mp.log(t2809) if t2809 >= 0 else mp.nan
    t2819 = total(t2762, t2818)
    t2820 = mp.exp(capped(t2819))
    t2821 = t2817 * t2820
    t2822 = t84 if t84 > t2821 else t2821 if t2821 >= t84 else mp.nan
    t2823 = t80 if t80 < t2822 else t2822 if t2822 <= t80 else mp.nan
    t2824 = t7 * t2823
    t2825 = total(t2799, t2824)
    t2826 = total(t0, -t2825)
    t2827 = mp.log(t2826) if t2826 >= 0 else mp.nan
    t2828 = total(t79, -t2827)
    t2829 = total(t2772, t2828)
    t2830 = abs(t2796)
    t2831 = less(t80, t2830)
    t2832 = total(t4 * t2798, t7 * t2823)
    t2833 = total(t0, -t2832)
    t2834 = t4 / t2833 if t2833 else mp.nan
    t2835 = t2834 / t3 if t3 else mp.nan
    t2836 = t2796 * t2835
    t2837 = less(t2836, t103)
    t2838 = t2831 if t2831 < t2837 else t2837 if t2837 <= t2831 else mp.nan
    t2839 = t103 if t2838 == 1 else t2835 if t2838 == 0 else mp.nan
    t2840 = t2792 * t2839
    t2841 = total(t0, -t2840)
    t2842 = t2839 / t2841 if t2841 else mp.nan
    t2843 = total(t2786, t2842)
    t2844 = -t2843
    t2845 = t2842 * t2842
    t2846 = total(t2789, t2845)
    t2847 = t2844 / t2846 if t2846 else mp.nan
    t2848 = t84 if t84 > t2847 else t2847 if t2847 >= t84 else mp.nan
    t2849 = t80 if t80 < t2848 else t2848 if t2848 <= t80 else mp.nan
    t2850 = mp.log(t2841) if t2841 >= 0 else mp.nan
    t2851 = total(t2794, t2850)
    t2852 = mp.exp(capped(t2851))
    t2853 = t2849 * t2852
    t2854 = t84 if t84 > t2853 else t2853 if t2853 >= t84 else mp.nan
    t2855 = t80 if t80 < t2854 else t2854 if t2854 <= t80 else mp.nan
    t2856 = t7 * t2855
    t2857 = abs(t2821)
    t2858 = less(t80, t2857)
    t2859 = t7 / t2833 if t2833 else mp.nan
    t2860 = t2859 / t3 if t3 else mp.nan
    t2861 = t2821 * t2860
    t2862 = less(t2861, t103)
    t2863 = t2858 if t2858 < t2862 else t2862 if t2862 <= t2858 else mp.nan
    t2864 = t103 if t2863 == 1 else t2860 if t2863 == 0 else mp.nan
    t2865 = t2817 * t2864
    t2866 = total(t0, -t2865)
    t2867 = t2864 / t2866 if t2866 else mp.nan
    t2868 = total(t2811, t2867)
    t2869 = -t2868
    t2870 = t2867 * t2867
    t2871 = total(t2814, t2870)
    t2872 = t2869 / t2871 if t2871 else mp.nan
    t2873 = t84 if t84 > t2872 else t2872 if t2872 >= t84 else mp.nan
    t2874 = t80 if t80 < t2873 else t2873 if t2873 <= t80 else mp.nan
    t2875 = mp.log(t2866) if t2866 >= 0 else mp.nan
    t2876 = total(t2819, t2875)
    t2877 = mp.exp(capped(t2876))
    t2878 = t2874 * t2877
    t2879 = t84 if t84 > t2878 else t2878 if t2878 >= t84 else mp.nan
    t2880 = t80 if t80 < t2879 else t2879 if t2879 <= t80 else mp.nan
    t2881 = t4 * t2880
    t2882 = total(t2856, t2881)
    t2883 = total(t0, -t2882)
    t2884 = mp.log(t2883) if t2883 >= 0 else mp.nan
    t2885 = total(t95, -t2884)
    t2886 = total(t2829, t2885)
    t2887 = abs(t2853)
    t2888 = less(t80, t2887)
    t2889 = total(t7 * t2855, t4 * t2880)
    t2890 = total(t0, -t2889)
    t2891 = t7 / t2890 if t2890 else mp.nan
    t2892 = t2891 / t3 if t3 else mp.nan
    t2893 = t2853 * t2892
    t2894 = less(t2893, t103)
    t2895 = t2888 if t2888 < t2894 else t2894 if t2894 <= t2888 else mp.nan
    t2896 = t103 if t2895 == 1 else t2892 if t2895 == 0 else mp.nan
    t2897 = t2849 * t2896
    t2898 = total(t0, -t2897)
    t2899 = t2896 / t2898 if t2898 else mp.nan
    t2900 = total(t2843, t2899)
    t2901 = -t2900
    t2902 = t2899 * t2899
    t2903 = total(t2846, t2902)
    t2904 = t2901 / t2903 if t2903 else mp.nan
    t2905 = t84 if t84 > t2904 else t2904 if t2904 >= t84 else mp.nan
    t2906 = t80 if t80 < t2905 else t2905 if t2905 <= t80 else mp.nan
    t2907 = mp.log(t2898) if t2898 >= 0 else mp.nan
    t2908 = total(t2851, t2907)
    t2909 = mp.exp(capped(t2908))
    t2910 = t2906 * t2909
    t2911 = t84 if t84 > t2910 else t2910 if t2910 >= t84 else mp.nan
    t2912 = t80 if t80 < t2911 else t2911 if t2911 <= t80 else mp.nan
    t2913 = t4 * t2912
    t2914 = abs(t2878)
    t2915 = less(t80, t2914)
    t2916 = t4 / t2890 if t2890 else mp.nan
    t2917 = t2916 / t3 if t3 else mp.nan
    t2918 = t2878 * t2917
    t2919 = less(t2918, t103)
    t2920 = t2915 if t2915 < t2919 else t2919 if t2919 <= t2915 else mp.nan
    t2921 = t103 if t2920 == 1 else t2917 if t2920 == 0 else mp.nan
    t2922 = t2874 * t2921
    t2923 = total(t0, -t2922)
    t2924 = t2921 / t2923 if t2923 else mp.nan
    t2925 = total(t2868, t2924)
    t2926 = -t2925
    t2927 = t2924 * t2924
    t2928 = total(t2871, t2927)
    t2929 = t2926 / t2928 if t2928 else mp.nan
    t2930 = t84 if t84 > t2929 else t2929 if t2929 >= t84 else mp.nan
    t2931 = t80 if t80 < t2930 else t2930 if t2930 <= t80 else mp.nan
    t2932 = mp.log(t2923) if t2923 >= 0 else mp.nan
    t2933 = total(t2876, t2932)
    t2934 = mp.exp(capped(t2933))
    t2935 = t2931 * t2934
    t2936 = t84 if t84 > t2935 else t2935 if t2935 >= t84 else mp.nan
    t2937 = t80 if t80 < t2936 else t2936 if t2936 <= t80 else mp.nan
    t2938 = t7 * t2937
    t2939 = total(t2913, t2938)
    t2940 = total(t0, -t2939)
    t2941 = mp.log(t2940) if t2940 >= 0 else mp.nan
    t2942 = total(t79, -t2941)
    t2943 = total(t2886, t2942)
    t2944 = abs(t2910)
    t2945 = less(t80, t2944)
    t2946 = total(t4 * t2912, t7 * t2937)
    t2947 = total(t0, -t2946)
    t2948 = t4 / t2947 if t2947 else mp.nan
    t2949 = t2948 / t3 if t3 else mp.nan
    t2950 = t2910 * t2949
    t2951 = less(t2950, t103)
    t2952 = t2945 if t2945 < t2951 else t2951 if t2951 <= t2945 else mp.nan
    t2953 = t103 if t2952 == 1 else t2949 if t2952 == 0 else mp.nan
    t2954 = t2906 * t2953
    t2955 = total(t0, -t2954)
    t2956 = t2953 / t2955 if t2955 else mp.nan
    t2957 = total(t2900, t2956)
    t2958 = -t2957
    t2959 = t2956 * t2956
    t2960 = total(t2903, t2959)
    t2961 = t2958 / t2960 if t2960 else mp.nan
    t2962 = t84 if t84 > t2961 else t2961 if t2961 >= t84 else mp.nan
    t2963 = t80 if t80 < t2962 else t2962 if t2962 <= t80 else mp.nan
    t2964 = mp.log(t2955) if t2955 >= 0 else mp.nan
    t2965 = total(t2908, t2964)
    t2966 = mp.exp(capped(t2965))
    t2967 = t2963 * t2966
    t2968 = t84 if t84 > t2967 else t2967 if t2967 >= t84 else mp.nan
    t2969 = t80 if t80 < t2968 else t2968 if t2968 <= t80 else mp.nan
    t2970 = t7 * t2969
    t2971 = abs(t2935)
    t2972 = less(t80, t2971)
    t2973 = t7 / t2947 if t2947 else mp.nan
    t2974 = t2973 / t3 if t3 else mp.nan
    t2975 = t2935 * t2974
    t2976 = less(t2975, t103)
    t2977 = t2972 if t2972 < t2976 else t2976 if t2976 <= t2972 else mp.nan
    t2978 = t103 if t2977 == 1 else t2974 if t2977 == 0 else mp.nan
    t2979 = t2931 * t2978
    t2980 = total(t0, -t2979)
    t2981 = t2978 / t2980 if t2980 else mp.nan
    t2982 = total(t2925, t2981)
    t2983 = -t2982
    t2984 = t2981 * t2981
    t2985 = total(t2928, t2984)
    t2986 = t2983 / t2985 if t2985 else mp.nan
    t2987 = t84 if t84 > t2986 else t2986 if t2986 >= t84 else mp.nan
    t2988 = t80 if t80 < t2987 else t2987 if t2987 <= t80 else mp.nan
    t2989 = mp.log(t2980) if t2980 >= 0 else mp.nan
    t2990 = total(t2933, t2989)
    t2991 = mp.exp(capped(t2990))
    t2992 = t2988 * t2991
    t2993 = t84 if t84 > t2992 else t2992 if t2992 >= t84 else mp.nan
    t2994 = t80 if t80 < t2993 else t2993 if t2993 <= t80 else mp.nan
    t2995 = t4 * t2994
    t2996 = total(t2970, t2995)
    t2997 = total(t0, -t2996)
    t2998 = mp.log(t2997) if t2997 >= 0 else mp.nan
    t2999 = total(t95, -t2998)
    t3000 = total(t2943, t2999)
    t3001 = abs(t2967)
    t3002 = less(t80, t3001)
    t3003 = total(t7 * t2969, t4 * t2994)
    t3004 = total(t0, -t3003)
    t3005 = t7 / t3004 if t3004 else mp.nan
    t3006 = t3005 / t3 if t3 else mp.nan
    t3007 = t2967 * t3006
    t3008 = less(t3007, t103)
    t3009 = t3002 if t3002 < t3008 else t3008 if t3008 <= t3002 else mp.nan
    t3010 = t103 if t3009 == 1 else t3006 if t3009 == 0 else mp.nan
    t3011 = t2963 * t3010
    t3012 = total(t0, -t3011)
    t3013 = t3010 / t3012 if t3012 else mp.nan
    t3014 = total(t2957, t3013)
    t3015 = -t3014
    t3016 = t3013 * t3013
    t3017 = total(t2960, t3016)
    t3018 = t3015 / t3017 if t3017 else mp.nan
    t3019 = t84 if t84 > t3018 else t3018 if t3018 >= t84 else mp.nan
    t3020 = t80 if t80 < t3019 else t3019 if t3019 <= t80 else mp.nan
    t3021 = mp.log(t3012) if t3012 >= 0 else mp.nan
    t3022 = total(t2965, t3021)
    t3023 = mp.exp(capped(t3022))
    t3024 = t3020 * t3023
    t3025 = t84 if t84 > t3024 else t3024 if t3024 >= t84 else mp.nan
    t3026 = t80 if t80 < t3025 else t3025 if t3025 <= t80 else mp.nan
    t3027 = t4 * t3026
    t3028 = abs(t2992)
    t3029 = less(t80, t3028)
    t3030 = t4 / t3004 if t3004 else mp.nan
    t3031 = t3030 / t3 if t3 else mp.nan
    t3032 = t2992 * t3031
    t3033 = less(t3032, t103)
    t3034 = t3029 if t3029 < t3033 else t3033 if t3033 <= t3029 else mp.nan
    t3035 = t103 if t3034 == 1 else t3031 if t3034 == 0 else mp.nan
    t3036 = t2988 * t3035
    t3037 = total(t0, -t3036)
    t3038 = t3035 / t3037 if t3037 else mp.nan
    t3039 = total(t2982, t3038)
    t3040 = -t3039
    t3041 = t3038 * t3038
    t3042 = total(t2985, t3041)
    t3043 = t3040 / t3042 if t3042 else mp.nan
    t3044 = t84 if t84 > t3043 else t3043 if t3043 >= t84 else mp.nan
    t3045 = t80 if t80 < t3044 else t3044 if t3044 <= t80 else mp.nan
    t3046 = mp.log(t3037) if t3037 >= 0 else mp.nan
    t3047 = total(t2990, t3046)
    t3048 = mp.exp(capped(t3047))
    t3049 = t3045 * t3048
    t3050 = t84 if t84 > t3049 else t3049 if t3049 >= t84 else mp.nan
    t3051 = t80 if t80 < t3050 else t3050 if t3050 <= t80 else mp.nan
    t3052 = t7 * t3051
    t3053 = total(t3027, t3052)
    t3054 = total(t0, -t3053)
    t3055 = mp.log(t3054) if t3054 >= 0 else mp.nan
    t3056 = total(t79, -t3055)
    t3057 = total(t3000, t3056)
    t3058 = abs(t3024)
    t3059 = less(t80, t3058)
    t3060 = total(t4 * t3026, t7 * t3051)
    t3061 = total(t0, -t3060)
    t3062 = t4 / t3061 if t3061 else mp.nan
    t3063 = t3062 / t3 if t3 else mp.nan
    t3064 = t3024 * t3063
    t3065 = less(t3064, t103)
    t3066 = t3059 if t3059 < t3065 else t3065 if t3065 <= t3059 else mp.nan
    t3067 = t103 if t3066 == 1 else t3063 if t3066 == 0 else mp.nan
    t3068 = t3020 * t3067
    t3069 = total(t0, -t3068)
    t3070 = t3067 / t3069 if t3069 else mp.nan
    t3071 = total(t3014, t3070)
    t3072 = -t3071
    t3073 = t3070 * t3070
    t3074 = total(t3017, t3073)
    t3075 = t3072 / t3074 if t3074 else mp.nan
    t3076 = t84 if t84 > t3075 else t3075 if t3075 >= t84 else mp.nan
    t3077 = t80 if t80 < t3076 else t3076 if t3076 <= t80 else mp.nan
    t3078 = mp.log(t3069) if t3069 >= 0 else mp.nan
    t3079 = total(t3022, t3078)
    t3080 = mp.exp(capped(t3079))
    t3081 = t3077 * t3080
    t3082 = t84 if t84 > t3081 else t3081 if t3081 >= t84 else mp.nan
    t3083 = t80 if t80 < t3082 else t3082 if t3082 <= t80 else mp.nan
    t3084 = t7 * t3083
    t3085 = abs(t3049)
    t3086 = less(t80, t3085)
    t3087 = t7 / t3061 if t3061 else mp.nan
    t3088 = t3087 / t3 if t3 else mp.nan
    t3089 = t3049 * t3088
    t3090 = less(t3089, t103)
    t3091 = t3086 if t3086 < t3090 else t3090 if t3090 <= t3086 else mp.nan
    t3092 = t103 if t3091 == 1 else t3088 if t3091 == 0 else mp.nan
    t3093 = t3045 * t3092
    t3094 = total(t0, -t3093)
    t3095 = t3092 / t3094 if t3094 else mp.nan
    t3096 = total(t3039, t3095)
    t3097 = -t3096
    t3098 = t3095 * t3095
    t3099 = total(t3042, t3098)
    t3100 = t3097 / t3099 if t3099 else mp.nan
    t3101 = t84 if t84 > t3100 else t3100 if t3100 >= t84 else mp.nan
    t3102 = t80 if t80 < t3101 else t3101 if t3101 <= t80 else mp.nan
    t3103 = mp.log(t3094) if t3094 >= 0 else mp.nan
    t3104 = total(t3047, t3103)
    t3105 = mp.exp(capped(t3104))
    t3106 = t3102 * t3105
    t3107 = t84 if t84 > t3106 else t3106 if t3106 >= t84 else mp.nan
    t3108 = t80 if t80 < t3107 else t3107 if t3107 <= t80 else mp.nan
    t3109 = t4 * t3108
    t3110 = total(t3084, t3109)
    t3111 = total(t0, -t3110)
    t3112 = mp.log(t3111) if t3111 >= 0 else mp.nan
    t3113 = total(t95, -t3112)
    t3114 = total(t3057, t3113)
    t3115 = abs(t3081)
    t3116 = less(t80, t3115)
    t3117 = total(t7 * t3083, t4 * t3108)
    t3118 = total(t0, -t3117)
    t3119 = t7 / t3118 if t3118 else mp.nan
    t3120 = t3119 / t3 if t3 else mp.nan
    t3121 = t3081 * t3120
    t3122 = less(t3121, t103)
    t3123 = t3116 if t3116 < t3122 else t3122 if t3122 <= t3116 else mp.nan
    t3124 = t103 if t3123 == 1 else t3120 if t3123 == 0 else mp.nan
    t3125 = t3077 * t3124
    t3126 = total(t0, -t3125)
    t3127 = t3124 / t3126 if t3126 else mp.nan
    t3128 = total(t3071, t3127)
    t3129 = -t3128
    t3130 = t3127 * t3127
    t3131 = total(t3074, t3130)
    t3132 = t3129 / t3131 if t3131 else mp.nan
    t3133 = t84 if t84 > t3132 else t3132 if t3132 >= t84 else mp.nan
    t3134 = t80 if t80 < t3133 else t3133 if t3133 <= t80 else mp.nan
    t3135 = mp.log(t3126) if t3126 >= 0 else mp.nan
    t3136 = total(t3079, t3135)
    t3137 = mp.exp(capped(t3136))
    t3138 = t3134 * t3137
    t3139 = t84 if t84 > t3138 else t3138 if t3138 >= t84 else mp.nan
    t3140 = t80 if t80 < t3139 else t3139 if t3139 <= t80 else mp.nan
    t3141 = t4 * t3140
    t3142 = abs(t3106)
    t3143 = less(t80, t3142)
    t3144 = t4 / t3118 if t3118 else mp.nan
    t3145 = t3144 / t3 if t3 else mp.nan
    t3146 = t3106 * t3145
    t3147 = less(t3146, t103)
    t3148 = t3143 if t3143 < t3147 else t3147 if t3147 <= t3143 else mp.nan
    t3149 = t103 if t3148 == 1 else t3145 if t3148 == 0 else mp.nan
    t3150 = t3102 * t3149
    t3151 = total(t0, -t3150)
    t3152 = t3149 / t3151 if t3151 else mp.nan
    t3153 = total(t3096, t3152)
    t3154 = -t3153
    t3155 = t3152 * t3152
    t3156 = total(t3099, t3155)
    t3157 = t3154 / t3156 if t3156 else mp.nan
    t3158 = t84 if t84 > t3157 else t3157 if t3157 >= t84 else mp.nan
    t3159 = t80 if t80 < t3158 else t3158 if t3158 <= t80 else mp.nan
    t3160 = mp.log(t3151) if t3151 >= 0 else mp.nan
    t3161 = total(t3104, t3160)
    t3162 = mp.exp(capped(t3161))
    t3163 = t3159 * t3162
    t3164 = t84 if t84 > t3163 else t3163 if t3163 >= t84 else mp.nan
    t3165 = t80 if t80 < t3164 else t3164 if t3164 <= t80 else mp.nan
    t3166 = t7 * t3165
    t3167 = total(t3141, t3166)
    t3168 = total(t0, -t3167)
    t3169 = mp.log(t3168) if t3168 >= 0 else mp.nan
    t3170 = total(t79, -t3169)
    t3171 = total(t3114, t3170)
    t3172 = abs(t3138)
    t3173 = less(t80, t3172)
    t3174 = total(t4 * t3140, t7 * t3165)
    t3175 = total(t0, -t3174)
    t3176 = t4 / t3175 if t3175 else mp.nan
    t3177 = t3176 / t3 if t3 else mp.nan
    t3178 = t3138 * t3177
    t3179 = less(t3178, t103)
    t3180 = t3173 if t3173 < t3179 else t3179 if t3179 <= t3173 else mp.nan
    t3181 = t103 if t3180 == 1 else t3177 if t3180 == 0 else mp.nan
    t3182 = t3134 * t3181
    t3183 = total(t0, -t3182)
    t3184 = t3181 / t3183 if t3183 else mp.nan
    t3185 = total(t3128, t3184)
    t3186 = -t3185
    t3187 = t3184 * t3184
    t3188 = total(t3131, t3187)
    t3189 = t3186 / t3188 if t3188 else mp.nan
    t3190 = t84 if t84 > t3189 else t3189 if t3189 >= t84 else mp.nan
    t3191 = t80 if t80 < t3190 else t3190 if t3190 <= t80 else mp.nan
    t3192 = mp.log(t3183) if t3183 >= 0 else mp.nan
    t3193 = total(t3136, t3192)
    t3194 = mp.exp(capped(t3193))
    t3195 = t3191 * t3194
    t3196 = t84 if t84 > t3195 else t3195 if t3195 >= t84 else mp.nan
    t3197 = t80 if t80 < t3196 else t3196 if t3196 <= t80 else mp.nan
    t3198 = t7 * t3197
    t3199 = abs(t3163)
    t3200 = less(t80, t3199)
    t3201 = t7 / t3175 if t3175 else mp.nan
    t3202 = t3201 / t3 if t3 else mp.nan
    t3203 = t3163 * t3202
    t3204 = less(t3203, t103)
    t3205 = t3200 if t3200 < t3204 else t3204 if t3204 <= t3200 else mp.nan
    t3206 = t103 if t3205 == 1 else t3202 if t3205 == 0 else mp.nan
    t3207 = t3159 * t3206
    t3208 = total(t0, -t3207)
    t3209 = t3206 / t3208 if t3208 else mp.nan
    t3210 = total(t3153, t3209)
    t3211 = -t3210
    t3212 = t3209 * t3209
    t3213 = total(t3156, t3212)
    t3214 = t3211 / t3213 if t3213 else mp.nan
    t3215 = t84 if t84 > t3214 else t3214 if t3214 >= t84 else mp.nan
    t3216 = t80 if t80 < t3215 else t3215 if t3215 <= t80 else mp.nan
    t3217 = mp.log(t3208) if t3208 >= 0 else mp.nan
    t3218 = total(t3161, t3217)
    t3219 = mp.exp(capped(t3218))
    t3220 = t3216 * t3219
    t3221 = t84 if t84 > t3220 else t3220 if t3220 >= t84 else mp.nan
    t3222 = t80 if t80 < t3221 else t3221 if t3221 <= t80 else mp.nan
    t3223 = t4 * t3222
    t3224 = total(t3198, t3223)
    t3225 = total(t0, -t3224)
    t3226 = mp.log(t3225) if t3225 >= 0 else mp.nan
    t3227 = total(t95, -t3226)
    t3228 = total(t3171, t3227)
    t3229 = abs(t3195)
    t3230 = less(t80, t3229)
    t3231 = total(t7 * t3197, t4 * t3222)
    t3232 = total(t0, -t3231)
    t3233 = t7 / t3232 if t3232 else mp.nan
    t3234 = t3233 / t3 if t3 else mp.nan
    t3235 = t3195 * t3234
    t3236 = less(t3235, t103)
    t3237 = t3230 if t3230 < t3236 else t3236 if t3236 <= t3230 else mp.nan
    t3238 = t103 if t3237 == 1 else t3234 if t3237 == 0 else mp.nan
    t3239 = t3191 * t3238
    t3240 = total(t0, -t3239)
    t3241 = t3238 / t3240 if t3240 else mp.nan
    t3242 = total(t3185, t3241)
    t3243 = -t3242
    t3244 = t3241 * t3241
    t3245 = total(t3188, t3244)
    t3246 = t3243 / t3245 if t3245 else mp.nan
    t3247 = t84 if t84 > t3246 else t3246 if t3246 >= t84 else mp.nan
    t3248 = t80 if t80 < t3247 else t3247 if t3247 <= t80 else mp.nan
    t3249 = mp.log(t3240) if t3240 >= 0 else mp.nan
    t3250 = total(t3193, t3249)
    t3251 = mp.exp(capped(t3250))
    t3252 = t3248 * t3251
    t3253 = t84 if t84 > t3252 else t3252 if t3252 >= t84 else mp.nan
    t3254 = t80 if t80 < t3253 else t3253 if t3253 <= t80 else mp.nan
    t3255 = t4 * t3254
    t3256 = abs(t3220)
    t3257 = less(t80, t3256)
    t3258 = t4 / t3232 if t3232 else mp.nan
    t3259 = t3258 / t3 if t3 else mp.nan
    t3260 = t3220 * t3259
    t3261 = less(t3260, t103)
    t3262 = t3257 if t3257 < t3261 else t3261 if t3261 <= t3257 else mp.nan
    t3263 = t103 if t3262 == 1 else t3259 if t3262 == 0 else mp.nan
    t3264 = t3216 * t3263
    t3265 = total(t0, -t3264)
    t3266 = t3263 / t3265 if t3265 else mp.nan
    t3267 = total(t3210, t3266)
    t3268 = -t3267
    t3269 = t3266 * t3266
    t3270 = total(t3213, t3269)
    t3271 = t3268 / t3270 if t3270 else mp.nan
    t3272 = t84 if t84 > t3271 else t3271 if t3271 >= t84 else mp.nan
    t3273 = t80 if t80 < t3272 else t3272 if t3272 <= t80 else mp.nan
    t3274 = mp.log(t3265) if t3265 >= 0 else mp.nan
    t3275 = total(t3218, t3274)
    t3276 = mp.exp(capped(t3275))
    t3277 = t3273 * t3276
    t3278 = t84 if t84 > t3277 else t3277 if t3277 >= t84 else mp.nan
    t3279 = t80 if t80 < t3278 else t3278 if t3278 <= t80 else mp.nan
    t3280 = t7 * t3279
    t3281 = total(t3255, t3280)
    t3282 = total(t0, -t3281)
    t3283 = mp.log(t3282) if t3282 >= 0 else mp.nan
    t3284 = total(t79, -t3283)
    t3285 = total(t3228, t3284)
    t3286 = abs(t3252)
    t3287 = less(t80, t3286)
    t3288 = total(t4 * t3254, t7 * t3279)
    t3289 = total(t0, -t3288)
    t3290 = t4 / t3289 if t3289 else mp.nan
    t3291 = t3290 / t3 if t3 else mp.nan
    t3292 = t3252 * t3291
    t3293 = less(t3292, t103)
    t3294 = t3287 if t3287 < t3293 else t3293 if t3293 <= t3287 else mp.nan
    t3295 = t103 if t3294 == 1 else t3291 if t3294 == 0 else mp.nan
    t3296 = t3248 * t3295
    t3297 = total(t0, -t3296)
    t3298 = t3295 / t3297 if t3297 else mp.nan
    t3299 = total(t3242, t3298)
    t3300 = -t3299
    t3301 = t3298 * t3298
    t3302 = total(t3245, t3301)
    t3303 = t3300 / t3302 if t3302 else mp.nan
    t3304 = t84 if t84 > t3303 else t3303 if t3303 >= t84 else mp.nan
    t3305 = t80 if t80 < t3304 else t3304 if t3304 <= t80 else mp.nan
    t3306 = mp.log(t3297) if t3297 >= 0 else mp.nan
    t3307 = total(t3250, t3306)
    t3308 = mp.exp(capped(t3307))
    t3309 = t3305 * t3308
    t3310 = t84 if t84 > t3309 else t3309 if t3309 >= t84 else mp.nan
    t3311 = t80 if t80 < t3310 else t3310 if t3310 <= t80 else mp.nan
    t3312 = t7 * t3311
    t3313 = abs(t3277)
    t3314 = less(t80, t3313)
    t3315 = t7 / t3289 if t3289 else mp.nan
    t3316 = t3315 / t3 if t3 else mp.nan
    t3317 = t3277 * t3316
    t3318 = less(t3317, t103)
    t3319 = t3314 if t3314 < t3318 else t3318 if t3318 <= t3314 else mp.nan
    t3320 = t103 if t3319 == 1 else t3316 if t3319 == 0 else mp.nan
    t3321 = t3273 * t3320
    t3322 = total(t0, -t3321)
    t3323 = t3320 / t3322 if t3322 else mp.nan
    t3324 = total(t3267, t3323)
    t3325 = -t3324
    t3326 = t3323 * t3323
    t3327 = total(t3270, t3326)
    t3328 = t3325 / t3327 if t3327 else mp.nan
    t3329 = t84 if t84 > t3328 else t3328 if t3328 >= t84 else mp.nan
    t3330 = t80 if t80 < t3329 else t3329 if t3329 <= t80 else mp.nan
    t3331 = mp.log(t3322) if t3322 >= 0 else mp.nan
    t3332 = total(t3275, t3331)
    t3333 = mp.exp(capped(t3332))
    t3334 = t3330 * t3333
    t3335 = t84 if t84 > t3334 else t3334 if t3334 >= t84 else mp.nan
    t3336 = t80 if t80 < t3335 else t3335 if t3335 <= t80 else mp.nan
    t3337 = t4 * t3336
    t3338 = total(t3312, t3337)
    t3339 = total(t0, -t3338)
    t3340 = mp.log(t3339) if t3339 >= 0 else mp.nan
    t3341 = total(t95, -t3340)
    t3342 = total(t3285, t3341)
    t3343 = abs(t3309)
    t3344 = less(t80, t3343)
    t3345 = total(t7 * t3311, t4 * t3336)
    t3346 = total(t0, -t3345)
    t3347 = t7 / t3346 if t3346 else mp.nan
    t3348 = t3347 / t3 if t3 else mp.nan
    t3349 = t3309 * t3348
    t3350 = less(t3349, t103)
    t3351 = t3344 if t3344 < t3350 else t3350 if t3350 <= t3344 else mp.nan
    t3352 = t103 if t3351 == 1 else t3348 if t3351 == 0 else mp.nan
    t3353 = t3305 * t3352
    t3354 = total(t0, -t3353)
    t3355 = t3352 / t3354 if t3354 else mp.nan
    t3356 = total(t3299, t3355)
    t3357 = -t3356
    t3358 = t3355 * t3355
    t3359 = total(t3302, t3358)
    t3360 = t3357 / t3359 if t3359 else mp.nan
    t3361 = t84 if t84 > t3360 else t3360 if t3360 >= t84 else mp.nan
    t3362 = t80 if t80 < t3361 else t3361 if t3361 <= t80 else mp.nan
    t3363 = mp.log(t3354) if t3354 >= 0 else mp.nan
    t3364 = total(t3307, t3363)
    t3365 = mp.exp(capped(t3364))
    t3366 = t3362 * t3365
    t3367 = t84 if t84 > t3366 else t3366 if t3366 >= t84 else mp.nan
    t3368 = t80 if t80 < t3367 else t3367 if t3367 <= t80 else mp.nan
    t3369 = t4 * t3368
    t3370 = abs(t3334)
    t3371 = less(t80, t3370)
    t3372 = t4 / t3346 if t3346 else mp.nan
    t3373 = t3372 / t3 if t3 else mp.nan
    t3374 = t3334 * t3373
    t3375 = less(t3374, t103)
    t3376 = t3371 if t3371 < t3375 else t3375 if t3375 <= t3371 else mp.nan
    t3377 = t103 if t3376 == 1 else t3373 if t3376 == 0 else mp.nan
    t3378 = t3330 * t3377
    t3379 = total(t0, -t3378)
    t3380 = t3377 / t3379 if t3379 else mp.nan
    t3381 = total(t3324, t3380)
    t3382 = -t3381
    t3383 = t3380 * t3380
    t3384 = total(t3327, t3383)
    t3385 = t3382 / t3384 if t3384 else mp.nan
    t3386 = t84 if t84 > t3385 else t3385 if t3385 >= t84 else mp.nan
    t3387 = t80 if t80 < t3386 else t3386 if t3386 <= t80 else mp.nan
    t3388 = mp.log(t3379) if t3379 >= 0 else mp.nan
    t3389 = total(t3332, t3388)
    t3390 = mp.exp(capped(t3389))
    t3391 = t3387 * t3390
    t3392 = t84 if t84 > t3391 else t3391 if t3391 >= t84 else mp.nan
    t3393 = t80 if t80 < t3392 else t3392 if t3392 <= t80 else mp.nan
    t3394 = t7 * t3393
    t3395 = total(t3369, t3394)
    t3396 = total(t0, -t3395)
    t3397 = mp.log(t3396) if t3396 >= 0 else mp.nan
    t3398 = total(t79, -t3397)
    t3399 = total(t3342, t3398)
    t3400 = abs(t3366)
    t3401 = less(t80, t3400)
    t3402 = total(t4 * t3368, t7 * t3393)
    t3403 = total(t0, -t3402)
    t3404 = t4 / t3403 if t3403 else mp.nan
    t3405 = t3404 / t3 if t3 else mp.nan
    t3406 = t3366 * t3405
    t3407 = less(t3406, t103)
    t3408 = t3401 if t3401 < t3407 else t3407 if t3407 <= t3401 else mp.nan
    t3409 = t103 if t3408 == 1 else t3405 if t3408 == 0 else mp.nan
    t3410 = t3362 * t3409
    t3411 = total(t0, -t3410)
    t3412 = t3409 / t3411 if t3411 else mp.nan
    t3413 = total(t3356, t3412)
    t3414 = -t3413
    t3415 = t3412 * t3412
    t3416 = total(t3359, t3415)
    t3417 = t3414 / t3416 if t3416 else mp.nan
    t3418 = t84 if t84 > t3417 else t3417 if t3417 >= t84 else mp.nan
    t3419 = t80 if t80 < t3418 else t3418 if t3418 <= t80 else mp.nan
    t3420 = mp.log(t3411) if t3411 >= 0 else mp.nan
    t3421 = total(t3364, t3420)
    t3422 = mp.exp(capped(t3421))
    t3423 = t3419 * t3422
    t3424 = t84 if t84 > t3423 else t3423 if t3423 >= t84 else mp.nan
    t3425 = t80 if t80 < t3424 else t3424 if t3424 <= t80 else mp.nan
    t3426 = t7 * t3425
    t3427 = abs(t3391)
    t3428 = less(t80, t3427)
    t3429 = t7 / t3403 if t3403 else mp.nan
    t3430 = t3429 / t3 if t3 else mp.nan
    t3431 = t3391 * t3430
    t3432 = less(t3431, t103)
    t3433 = t3428 if t3428 < t3432 else t3432 if t3432 <= t3428 else mp.nan
    t3434 = t103 if t3433 == 1 else t3430 if t3433 == 0 else mp.nan
    t3435 = t3387 * t3434
    t3436 = total(t0, -t3435)
    t3437 = t3434 / t3436 if t3436 else mp.nan
    t3438 = total(t3381, t3437)
    t3439 = -t3438
    t3440 = t3437 * t3437
    t3441 = total(t3384, t3440)
    t3442 = t3439 / t3441 if t3441 else mp.nan
    t3443 = t84 if t84 > t3442 else t3442 if t3442 >= t84 else mp.nan
    t3444 = t80 if t80 < t3443 else t3443 if t3443 <= t80 else mp.nan
    t3445 = mp.log(t3436) if t3436 >= 0 else mp.nan
    t3446 = total(t3389, t3445)
    t3447 = mp.exp(capped(t3446))
    t3448 = t3444 * t3447
    t3449 = t84 if t84 > t3448 else t3448 if t3448 >= t84 else mp.nan
    t3450 = t80 if t80 < t3449 else t3449 if t3449 <= t80 else mp.nan
    t3451 = t4 * t3450
    t3452 = total(t3426, t3451)
    t3453 = total(t0, -t3452)
    t3454 = mp.log(t3453) if t3453 >= 0 else mp.nan
    t3455 = total(t95, -t3454)
    t3456 = total(t3399, t3455)
    t3457 = abs(t3423)
    t3458 = less(t80, t3457)
    t3459 = total(t7 * t3425, t4 * t3450)
    t3460 = total(t0, -t3459)
    t3461 = t7 / t3460 if t3460 else mp.nan
    t3462 = t3461 / t3 if t3 else mp.nan
    t3463 = t3423 * t3462
    t3464 = less(t3463, t103)
    t3465 = t3458 if t3458 < t3464 else t3464 if t3464 <= t3458 else mp.nan
    t3466 = t103 if t3465 == 1 else t3462 if t3465 == 0 else mp.nan
    t3467 = t3419 * t3466
    t3468 = total(t0, -t3467)
    t3469 = t3466 / t3468 if t3468 else mp.nan
    t3470 = total(t3413, t3469)
    t3471 = -t3470
    t3472 = t3469 * t3469
    t3473 = total(t3416, t3472)
    t3474 = t3471 / t3473 if t3473 else mp.nan
    t3475 = t84 if t84 > t3474 else t3474 if t3474 >= t84 else mp.nan
    t3476 = t80 if t80 < t3475 else t3475 if t3475 <= t80 else mp.nan
    t3477 = mp.log(t3468) if t3468 >= 0 else mp.nan
    t3478 = total(t3421, t3477)
    t3479 = mp.exp(capped(t3478))
    t3480 = t3476 * t3479
    t3481 = t84 if t84 > t3480 else t3480 if t3480 >= t84 else mp.nan
    t3482 = t80 if t80 < t3481 else t3481 if t3481 <= t80 else mp.nan
    t3483 = t4 * t3482
    t3484 = abs(t3448)
    t3485 = less(t80, t3484)
    t3486 = t4 / t3460 if t3460 else mp.nan
    t3487 = t3486 / t3 if t3 else mp.nan
    t3488 = t3448 * t3487
    t3489 = less(t3488, t103)
    t3490 = t3485 if t3485 < t3489 else t3489 if t3489 <= t3485 else mp.nan
    t3491 = t103 if t3490 == 1 else t3487 if t3490 == 0 else mp.nan
    t3492 = t3444 * t3491
    t3493 = total(t0, -t3492)
    t3494 = t3491 / t3493 if t3493 else mp.nan
    t3495 = total(t3438, t3494)
    t3496 = -t3495
    t3497 = t3494 * t3494
    t3498 = total(t3441, t3497)
    t3499 = t3496 / t3498 if t3498 else mp.nan
    t3500 = t84 if t84 > t3499 else t3499 if t3499 >= t84 else mp.nan
    t3501 = t80 if t80 < t3500 else t3500 if t3500 <= t80 else mp.nan
    t3502 = mp.log(t3493) if t3493 >= 0 else mp.nan
    t3503 = total(t3446, t3502)
    t3504 = mp.exp(capped(t3503))
    t3505 = t3501 * t3504
    t3506 = t84 if t84 > t3505 else t3505 if t3505 >= t84 else mp.nan
    t3507 = t80 if t80 < t3506 else t3506 if t3506 <= t80 else mp.nan
    t3508 = t7 * t3507
    t3509 = total(t3483, t3508)
    t3510 = total(t0, -t3509)
    t3511 = mp.log(t3510) if t3510 >= 0 else mp.nan
    t3512 = total(t79, -t3511)
    t3513 = total(t3456, t3512)
    t3514 = abs(t3480)
    t3515 = less(t80, t3514)
    t3516 = total(t4 * t3482, t7 * t3507)
    t3517 = total(t0, -t3516)
    t3518 = t4 / t3517 if t3517 else mp.nan
    t3519 = t3518 / t3 if t3 else mp.nan
    t3520 = t3480 * t3519
    t3521 = less(t3520, t103)
    t3522 = t3515 if t3515 < t3521 else t3521 if t3521 <= t3515 else mp.nan
    t3523 = t103 if t3522 == 1 else t3519 if t3522 == 0 else mp.nan
    t3524 = t3476 * t3523
    t3525 = total(t0, -t3524)
    t3526 = t3523 / t3525 if t3525 else mp.nan
    t3527 = total(t3470, t3526)
    t3528 = -t3527
    t3529 = t3526 * t3526
    t3530 = total(t3473, t3529)
    t3531 = t3528 / t3530 if t3530 else mp.nan
    t3532 = t84 if t84 > t3531 else t3531 if t3531 >= t84 else mp.nan
    t3533 = t80 if t80 < t3532 else t3532 if t3532 <= t80 else mp.nan
    t3534 = mp.log(t3525) if t3525 >= 0 else mp.nan
    t3535 = total(t3478, t3534)
    t3536 = mp.exp(capped(t3535))
    t3537 = t3533 * t3536
    t3538 = t84 if t84 > t3537 else t3537 if t3537 >= t84 else mp.nan
    t3539 = t80 if t80 < t3538 else t3538 if t3538 <= t80 else mp.nan
    t3540 = t7 * t3539
    t3541 = abs(t3505)
    t3542 = less(t80, t3541)
    t3543 = t7 / t3517 if t3517 else mp.nan
    t3544 = t3543 / t3 if t3 else mp.nan
    t3545 = t3505 * t3544
    t3546 = less(t3545, t103)
    t3547 = t3542 if t3542 < t3546 else t3546 if t3546 <= t3542 else mp.nan
    t3548 = t103 if t3547 == 1 else t3544 if t3547 == 0 else mp.nan
    t3549 = t3501 * t3548
    t3550 = total(t0, -t3549)
    t3551 = t3548 / t3550 if t3550 else mp.nan
    t3552 = total(t3495, t3551)
    t3553 = -t3552
    t3554 = t3551 * t3551
    t3555 = total(t3498, t3554)
    t3556 = t3553 / t3555 if t3555 else mp.nan
    t3557 = t84 if t84 > t3556 else t3556 if t3556 >= t84 else mp.nan
    t3558 = t80 if t80 < t3557 else t3557 if t3557 <= t80 else mp.nan
    t3559 = mp.log(t3550) if t3550 >= 0 else mp.nan
    t3560 = total(t3503, t3559)
    t3561 = mp.exp(capped(t3560))
    t3562 = t3558 * t3561
    t3563 = t84 if t84 > t3562 else t3562 if t3562 >= t84 else mp.nan
    t3564 = t80 if t80 < t3563 else t3563 if t3563 <= t80 else mp.nan
    t3565 = t4 * t3564
    t3566 = total(t3540, t3565)
    t3567 = total(t0, -t3566)
    t3568 = mp.log(t3567) if t3567 >= 0 else mp.nan
    t3569 = total(t95, -t3568)
    t3570 = total(t3513, t3569)
    t3571 = abs(t3537)
    t3572 = less(t80, t3571)
    t3573 = total(t7 * t3539, t4 * t3564)
    t3574 = total(t0, -t3573)
    t3575 = t7 / t3574 if t3574 else mp.nan
    t3576 = t3575 / t3 if t3 else mp.nan
    t3577 = t3537 * t3576
    t3578 = less(t3577, t103)
    t3579 = t3572 if t3572 < t3578 else t3578 if t3578 <= t3572 else mp.nan
    t3580 = t103 if t3579 == 1 else t3576 if t3579 == 0 else mp.nan
    t3581 = t3533 * t3580
    t3582 = total(t0, -t3581)
    t3583 = t3580 / t3582 if t3582 else mp.nan
    t3584 = total(t3527, t3583)
    t3585 = -t3584
    t3586 = t3583 * t3583
    t3587 = total(t3530, t3586)
    t3588 = t3585 / t3587 if t3587 else mp.nan
    t3589 = t84 if t84 > t3588 else t3588 if t3588 >= t84 else mp.nan
    t3590 = t80 if t80 < t3589 else t3589 if t3589 <= t80 else mp.nan
    t3591 = mp.log(t3582) if t3582 >= 0 else mp.nan
    t3592 = total(t3535, t3591)
    t3593 = mp.exp(capped(t3592))
    t3594 = t3590 * t3593
    t3595 = t84 if t84 > t3594 else t3594 if t3594 >= t84 else mp.nan
    t3596 = t80 if t80 < t3595 else t3595 if t3595 <= t80 else mp.nan
    t3597 = t4 * t3596
    t3598 = abs(t3562)
    t3599 = less(t80, t3598)
    t3600 = t4 / t3574 if t3574 else mp.nan
    t3601 = t3600 / t3 if t3 else mp.nan
    t3602 = t3562 * t3601
    t3603 = less(t3602, t103)
    t3604 = t3599 if t3599 < t3603 else t3603 if t3603 <= t3599 else mp.nan
    t3605 = t103 if t3604 == 1 else t3601 if t3604 == 0 else mp.nan
    t3606 = t3558 * t3605
    t3607 = total(t0, -t3606)
    t3608 = t3605 / t3607 if t3607 else mp.nan
    t3609 = total(t3552, t3608)
    t3610 = -t3609
    t3611 = t3608 * t3608
    t3612 = total(t3555, t3611)
    t3613 = t3610 / t3612 if t3612 else mp.nan
    t3614 = t84 if t84 > t3613 else t3613 if t3613 >= t84 else mp.nan
    t3615 = t80 if t80 < t3614 else t3614 if t3614 <= t80 else mp.nan
    t3616 = mp.log(t3607) if t3607 >= 0 else mp.nan
    t3617 = total(t3560, t3616)
    t3618 = mp.exp(capped(t3617))
    t3619 = t3615 * t3618
    t3620 = t84 if t84 > t3619 else t3619 if t3619 >= t84 else mp.nan
    t3621 = t80 if t80 < t3620 else t3620 if t3620 <= t80 else mp.nan
    t3622 = t7 * t3621
    t3623 = total(t3597, t3622)
    t3624 = total(t0, -t3623)
    t3625 = mp.log(t3624) if t3624 >= 0 else mp.nan
    t3626 = total(t79, -t3625)
    t3627 = total(t3570, t3626)
    t3628 = abs(t3594)
    t3629 = less(t80, t3628)
    t3630 = total(t4 * t3596, t7 * t3621)
    t3631 = total(t0, -t3630)
    t3632 = t4 / t3631 if t3631 else mp.nan
    t3633 = t3632 / t3 if t3 else mp.nan
    t3634 = t3594 * t3633
    t3635 = less(t3634, t103)
    t3636 = t3629 if t3629 < t3635 else t3635 if t3635 <= t3629 else mp.nan
    t3637 = t103 if t3636 == 1 else t3633 if t3636 == 0 else mp.nan
    t3638 = t3590 * t3637
    t3639 = total(t0, -t3638)
    t3640 = t3637 / t3639 if t3639 else mp.nan
    t3641 = total(t3584, t3640)
    t3642 = -t3641
    t3643 = t3640 * t3640
    t3644 = total(t3587, t3643)
    t3645 = t3642 / t3644 if t3644 else mp.nan
    t3646 = t84 if t84 > t3645 else t3645 if t3645 >= t84 else mp.nan
    t3647 = t80 if t80 < t3646 else t3646 if t3646 <= t80 else mp.nan
    t3648 = mp.log(t3639) if t3639 >= 0 else mp.nan
    t3649 = total(t3592, t3648)
    t3650 = mp.exp(capped(t3649))
    t3651 = t3647 * t3650
    t3652 = t84 if t84 > t3651 else t3651 if t3651 >= t84 else mp.nan
    t3653 = t80 if t80 < t3652 else t3652 if t3652 <= t80 else mp.nan
    t3654 = t7 * t3653
    t3655 = abs(t3619)
    t3656 = less(t80, t3655)
    t3657 = t7 / t3631 if t3631 else mp.nan
    t3658 = t3657 / t3 if t3 else mp.nan
    t3659 = t3619 * t3658
    t3660 = less(t3659, t103)
    t3661 = t3656 if t3656 < t3660 else t3660 if t3660 <= t3656 else mp.nan
    t3662 = t103 if t3661 == 1 else t3658 if t3661 == 0 else mp.nan
    t3663 = t3615 * t3662
    t3664 = total(t0, -t3663)
    t3665 = t3662 / t3664 if t3664 else mp.nan
    t3666 = total(t3609, t3665)
    t3667 = -t3666
    t3668 = t3665 * t3665
    t3669 = total(t3612, t3668)
    t3670 = t3667 / t3669 if t3669 else mp.nan
    t3671 = t84 if t84 > t3670 else t3670 if t3670 >= t84 else mp.nan
    t3672 = t80 if t80 < t3671 else t3671 if t3671 <= t80 else mp.nan
    t3673 = mp.log(t3664) if t3664 >= 0 else mp.nan
    t3674 = total(t3617, t3673)
    t3675 = mp.exp(capped(t3674))
    t3676 = t3672 * t3675
    t3677 = t84 if t84 > t3676 else t3676 if t3676 >= t84 else mp.nan
    t3678 = t80 if t80 < t3677 else t3677 if t3677 <= t80 else mp.nan
    t3679 = t4 * t3678
    t3680 = total(t3654, t3679)
    t3681 = total(t0, -t3680)
    t3682 = mp.log(t3681) if t3681 >= 0 else mp.nan
    t3683 = total(t95, -t3682)
    t3684 = total(t3627, t3683)
    t3685 = t76 * t76
    t3686 = total(t3685, t3685)
    t3687 = mp.sqrt(t3686) if t3686 >= 0 else mp.nan
    t3688 = mpf(64)
    t3689 = mp.sqrt(t3688) if t3688 >= 0 else mp.nan
    t3690 = t3687 * t3689
    t3691 = equal(t3684, t3690)
    t3692 = total(t3684, -t3690)
    t3693 = t103 if t3691 == 1 else t3692 if t3691 == 0 else mp.nan
    t3694 = less(t80, t76)
    t3695 = less(t3694, t80)
    t3696 = t3695 if t3695 < t3695 else t3695 if t3695 <= t3695 else mp.nan
    return [(t3684, t3690, t3693, t3696)][k]


def noise():
    """A relative difference below this is rounding."""
    return mpf(10) ** (20 - mp.dps)


def total(*terms):
    result = mp.fsum(terms)
    return mpf(0) if mp.isfinite(result) and abs(result) <= noise() * max(map(abs, terms)) else result


def capped(x):
    """mpmath cannot take the exponential or the sine of a vast number."""
    return x * mp.inf if abs(x) > mpf(2) ** 1100 else x


def floor(x):
    return mp.nint(x) if mp.isfinite(x) and equal(x, mp.nint(x)) else mp.floor(x)


def less(x, y):
    if mp.isfinite(x - y) and abs(x - y) <= noise() * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else mp.nan


def equal(x, y):
    return 1 - less(x, y) - less(y, x)


def recheck(k, place, relation, is_tie):
    """mpmath gives no error bounds, so the violation, or the tie, has to come out the same at two precisions."""
    earlier = None
    for digits in [125, 250, 500, 1000, 2000]:
        with mp.workdps(digits):
            lhs, rhs, gap, meets_hypotheses = sides(k)
            if is_tie and mp.isfinite(gap) and abs(gap) <= noise() * (abs(lhs) + abs(rhs) if lhs and rhs else 1):
                gap = mpf(0)
        is_violation = meets_hypotheses == 1 and (gap == 0 if is_tie else gap > 0)
        is_confirmed = is_violation and earlier is not None and (gap == earlier or abs(gap / earlier - 1) < 1e-10)
        if is_confirmed:
            break
        earlier = gap if is_violation else None

    print("left side: ", mp.nstr(lhs, 21))
    print("right side:", mp.nstr(rhs, 21))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
